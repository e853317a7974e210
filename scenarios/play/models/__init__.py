from scenarios.play.models.participant import Participant

__all__ = ["Participant"]
