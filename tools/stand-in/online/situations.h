// Things that players and networks do, at a chosen moment: /SITUATION:name. None of them is a fault by itself.
#pragma once

void situation_update(void);
