from tables.journal import history


def offers(seat):
    """By entry that this seat's journal lists, whether it has a button to undo it or take it back."""
    return {item.id: item.undoable or item.redoable for item in history.recent(seat)}
