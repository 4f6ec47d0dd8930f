"""What every stage shares: records, errors, the tokeniser, progress and workers."""
