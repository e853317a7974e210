"""Making a character, step by step. The MJ edits one later through the same steps."""
