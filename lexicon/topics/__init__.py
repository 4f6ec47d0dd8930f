"""What a project's reviews praise and blame (after Bautin et al. 2008)."""
