"""What every stage uses: statuses, options, and reading and writing files."""
