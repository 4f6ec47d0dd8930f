"""Mining: pages to documents, documents to tokens, tokens to candidates."""
