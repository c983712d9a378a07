"""What a site's demonstrations add to the reader."""
