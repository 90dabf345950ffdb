"""The Gazette's turns of phrase, by the fact that each tells.

A phrase may have an opinion, but no fact that is not in its key or its blanks: no weather, no hour
and no motive. Sheets give no gender, so none has a pronoun for a character.
"""

# One phrase to a line. A line that starts a group is its key.
_PHRASES = """
[challenge]
{a} called out {b}, {terms}.
{a} sent a challenge to {b}: {terms}.
{b} received a challenge from {a}, {terms}.
{a} had a matter to settle with {b}, and proposed to do it {terms}.
{a} desired a meeting with {b}, {terms}.
[challenge with cause]
{a}, having cause, called out {b}, {terms}.
{a} had cause against {b}, and demanded satisfaction {terms}.
{b} had given cause, and {a} came to collect, {terms}.
[met]
{a} and {b} met {terms}.
An affair of honour brought {a} and {b} together, {terms}.
{a} faced {b} {terms}.
[exhibition]
{a} and {b} gave an exhibition with the sword.
{a} crossed blades with {b}, for display and not for blood.
The town was treated to a fencing match between {a} and {b}.
[repartee]
{a} and {b} exchanged pleasantries, each sharper than the last.
{a} engaged {b} in conversation, as one engages an enemy.
Words passed between {a} and {b}, and were meant to be overheard.
{a} and {b} had a difference, and fought it out in epigrams.
[trial]
{a} and {b} put their skill to a public trial.
{a} and {b} undertook to show which was the better.
[declined]
{a} proposed {affair}, and {b} declined.
{b} was offered {affair} by {a}, and would not have it.
{a} invited {b} to {affair}. The invitation was not accepted.
{a} was all for {affair}. {b} thought otherwise.
[never met]
There was to have been {affair} with {a}, but {b} declined it.
{b} declined {affair} with {a}.
[declined with cause]
There was cause for it, and the town has noticed.
As there was cause, readers may draw their own conclusions.
[killed]
{When}, {l} fell dead.
{w} killed {l} {when}.
It ended {when}, with the death of {l}.
[both killed]
Both fell dead {when}.
It ended {when}, and neither of them lives to say who had the better of it.
[mourning]
The Gazette records it with regret.
Honour is satisfied, and nobody else.
We have nothing amusing to add.
[fallen]
{When}, {l} went down and could not go on.
{w} laid {l} low {when}.
It ended {when}, with {l} on the ground.
[both fallen]
Both went down {when}, and neither can claim the day.
It ended {when}, with nobody left standing.
[died of it]
{l} did not survive.
{l} is dead of it.
[yielded]
{l} yielded {when}.
{When}, {l} had had enough, and said so.
{w} obliged {l} to yield {when}.
[both yielded]
Both yielded {when}, which is the first thing that they have agreed on.
{When}, each had had enough of the other, and it was called a draw.
[blooded]
{w} drew first blood {when}.
First blood went to {w} {when}.
{When}, {l} was bleeding, and the point was taken.
[both blooded]
Each drew blood {when}, so the honours are even.
Both were bleeding {when}, and nothing was settled.
[bettered]
{w} had the better of it.
The advantage lay with {w}.
[hit]
{l} was wounded, and had the worse of it.
{w} made the one chance count, as {l} can testify.
[drawn]
Neither had the better of it.
It was a draw, and both may tell it as they please.
[harmless]
Nobody was hurt.
No blood was shed.
[untouched]
The victor came away without a scratch.
The winner was not so much as touched.
All the bleeding was done on one side.
[touched]
The victor was wounded too.
The winner did not come away whole.
It was a victory paid for in blood.
[outplayed]
{w} carried it {when}.
{w} took the honours {when}.
{When}, it belonged to {w}.
[outtalked]
{w} had the last word.
The laugh was with {w}.
{l} is welcome to send us the reply, on thinking of it.
It was {l} who ran out of answers.
[cause given]
The closing remark went too far, and {l} now has cause for a duel.
It cut deep enough to give {l} cause. We await developments.
[field]
{Event} drew {field}.
{Count} came forward for {event}: {names}.
For {event} there presented themselves {names}.
[large field]
{Event} drew {field}.
No fewer than {count} came forward for {event}.
[alone]
{names} had {event} entirely unopposed.
{Event} drew a field of one: {names}.
[won]
{w} won it.
The day went to {w}.
It fell to {w}.
{w} carried off the honours.
[won steeplechase]
{w} rode best, and won.
The race went to {w}.
{w} had the best of the course.
[won swordsmanship]
The best blade was that of {w}.
{w} fenced through to the honours.
{w} won it at the point of the sword.
[won marksmanship]
{w} shot best.
The truest aim was that of {w}.
{w} outshot the field.
[won alone]
The Gazette congratulates the winner.
The result, a victory, was not in much dispute.
[shared]
{w} could not be parted, and share the honours.
It ended in a dead heat between {w}.
[placed]
Second place went to {l}.
Next came {l}.
Behind came {l}, who may try again.
[unwon]
Nobody succeeded at anything, and there was no winner.
There was no winner. The Gazette will not dwell on it.
[unattended]
{Event} was announced, and nobody came.
Not one entrant was found for {event}.
[joins]
{club} has opened its doors to {names}.
{club} has added {names} to its books.
{club} now counts {names} among its members.
[visits]
{names} {was} seen at {club}.
{club} had a visit from {names}.
{names} looked in at {club}.
Anyone wanting {names} might have tried {club}.
{names} passed some time at {club}.
[carouses]
{names} caroused at {club}.
{names} made a night of it at {club}.
At {club}, {names} did justice to the cellar.
{names} {was} at {club}, and not for the quiet.
The revels at {club} were the work of {names}.
[quiet week]
Nothing reached our ears.
The town gave us nothing to print.
If anything happened, it happened discreetly.
We have no news of this week, and decline to invent any.
[rises]
{names} {has} risen to Social Level {level}.
Society makes room for {names} at Social Level {level}.
Our compliments to {names}, now of Social Level {level}.
{names} may now be found at Social Level {level}, a step up.
[falls]
{names} {has} slipped to Social Level {level}.
It is a step down for {names}, to Social Level {level}.
Society has cooled toward {names}, now of Social Level {level}.
We must report {names} at Social Level {level}, one lower than before.
[all hold]
Nobody rose and nobody fell.
Everyone stands just where they stood.
[lead death]
{month} will be remembered for the death of {names}.
We open with grave news: {month} has cost us {names}.
[lead rise]
{month} belonged to {names}, who rose in the world.
The talk of {month} is the rise of {names}.
Fortune looked about in {month}, and settled on {names}.
[lead win]
The name of {month} is {names}, victorious in {event}.
{month} brought us {event}, and brought {names} the honours.
[lead fall]
{month} was unkind to {names}.
It is {names} who will be gladdest to see the end of {month}.
[lead plain]
Here is {month}, as it reached us.
{month} is over, and this is what came of it.
[lead duels]
{Duels} {was} fought in earnest.
We count {duels} fought in earnest.
[lead peace]
No duel was fought in earnest.
Not one duel was fought in earnest, which is bad for our trade.
"""

PHRASES = {
    key: tuple(lines.strip().splitlines())
    for key, _, lines in (group.partition("]\n") for group in _PHRASES.split("\n[")[1:])
}
