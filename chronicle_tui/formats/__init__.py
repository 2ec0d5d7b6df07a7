"""Other people's formats: seeds and result files in, seeds and pages out."""
