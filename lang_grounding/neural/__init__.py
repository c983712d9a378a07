"""Running the pretrained encoder and the networks that read its states."""
