"""The MJ's side of the interlude: who has done what, answers, and added occupations."""
