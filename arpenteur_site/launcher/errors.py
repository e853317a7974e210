from rulebook import french

NO_ROOM = "Le disque qui porte {} est plein : libère de la place, puis relance Arpenteur."


class LaunchError(Exception):
    """Something the user can mend, said in one French sentence and without a traceback."""

    def __init__(self, sentence: str) -> None:
        super().__init__(french.typeset(sentence))
