"""« Composer un scénario »: a whole draft from the plots and the local colour in this folder."""
