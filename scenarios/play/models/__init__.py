from scenarios.play.models.happenings import Attempt, Moment, PlayedCard, Reveal, Trial, Whisper, Wound
from scenarios.play.models.participant import Participant
