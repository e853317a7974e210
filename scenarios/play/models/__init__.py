from scenarios.play.models.happenings import Attempt, PlayedCard, Reveal, Trial, Whisper, Wound
from scenarios.play.models.participant import Participant

__all__ = ["Attempt", "Participant", "PlayedCard", "Reveal", "Trial", "Whisper", "Wound"]
