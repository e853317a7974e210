from tables.models.doors import AccountLink, Farewell, Invitation, SeatClaim, Throttle
from tables.models.jobs import Job, JobPart
from tables.models.journal import Change, Entry, Line, Veil
from tables.models.pictures import Picture
from tables.models.seats import Seat, Table
from tables.models.tracked import Tracked
from tables.models.users import User
