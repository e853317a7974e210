"""A campaign ready to play, built through the same actions as a real one."""
