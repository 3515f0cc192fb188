"""Build the bundled data from Debian's packages and the model-labelled files in this folder."""
