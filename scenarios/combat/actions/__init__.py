"""Everything that changes a fight, from its start to the last card looted."""
