from solo_engine.games.parts import Roster, distinct

ROSTER = Roster(lambda request: distinct(request.own))
