from scenarios.ending.models.dues import Debt, Petition
from scenarios.ending.models.interlude import Interlude
from scenarios.ending.models.occupations import Occupation, Pastime, Stint
