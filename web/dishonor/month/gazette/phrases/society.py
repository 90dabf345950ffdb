"""The lead, deaths and arrivals, clubs and patrons, rises and falls, and letters."""

PHRASES = """
[lead death]
{month} will be remembered for the <death|loss> of {names}.
We open with <grave|heavy> news: {month} has cost us {names}.
The town is <the poorer|in black> for {names}, whom {month} has taken from us.
[lead rise]
{month} belonged to {names}, who rose in the world.
The talk of {month} is the <rise|ascent> of {names}.
Fortune looked about in {month}, and settled on {names}.
{names} will remember {month} kindly, having gone up in the world.
[lead win]
The toast of {month}: {names}, victorious in {event}.
{month} brought us {event}, and brought {names} the honours.
Ask anyone about {month}, and you will hear of {names} and {event}.
[lead fall]
{month} was <unkind|no friend> to {names}.
It is {names} who will be gladdest to see the end of {month}.
Society drew in its skirts in {month}, and {names} felt the draught.
[lead plain]
Here is {month}, as it reached us.
{month} is over, and this is what came of it.
We lay {month} before our readers, such as it was.
[lead duels]
{duels} {was} fought in earnest.
We count {duels} fought in earnest.
Honour required {duels}.
The month’s account with honour comes to {duels}.
[lead peace]
No duel was fought in earnest.
Not one duel was fought in earnest, which is bad for our trade.
The surgeons had nothing from the field of honour.
[death]
We <record|announce|report> with <regret|sorrow> the death of {name}, of Social Level {level}.
{name}, of Social Level {level}, <is dead|has died|is no more>.
The town has <lost|to mourn|seen the last of> {name}, who died at Social Level {level}.
Death has <taken|claimed|called upon> {name}, of Social Level {level}.
It is our <sad|unhappy|heavy> duty to give notice of the death of {name}, of Social Level {level}.
A place <is empty|stands vacant|falls vacant> at Social Level {level}: {name} is dead.
[death in a duel]
The end came <in a duel with|at the hand of|on the field, against> {foe}.
It was <a duel|a meeting|an affair of honour> with {foe} that <did it|proved fatal>.
The fatal <wound|hurt|blow> was <given|dealt> by {foe}, in a duel.
The deceased <fell|was killed> <duelling with|in a duel against> {foe}.
{foe} was the <other party|adversary|opponent> in the fatal duel.
[titles]
The deceased <was|had been|was known as> {titles}.
The world <knew|will remember|addressed> the deceased as {titles}.
We have lost one who <was|was styled|stood among us as> {titles}.
[club mourns]
{club} has <lost a member|an empty chair|one member the fewer>.
There is <a chair empty|a glass turned down|a name to strike> at {club}.
The loss <falls also on|is shared by|will be felt at> {club}.
[mourning]
We have nothing <amusing|clever|light> to add.
May the earth lie <lightly|gently|softly>.
Our <condolences|sympathies|respects> go to all who mourn.
The town is <smaller|quieter|duller> for it.
Let the <quarrels|debts|faults> be forgotten, and the name kept.
Readers will <uncover|spare a thought|keep a moment’s silence>.
[arrives]
{names} {has} <come to town|arrived among us|entered society>.
We <welcome|greet|announce> {names}, new to the town.
New to these <pages|columns|lists>: {names}.
[succeeds]
{name} <comes to town|arrives|enters society> as heir to the late {late}.
The late {late} has <an heir|a successor> in {name}, newly arrived.
{name} takes up the <place|standard|story> of the late {late}.
We <welcome|greet|present> {name}, who succeeds the late {late}.
Where we <lost|mourned|took leave of> {late}, we now have {name}, the heir.
[joins]
{club} has <opened its doors to|admitted|elected> {names}.
{club} has added {names} to its <books|rolls|list>.
{club} now <counts|numbers|has> {names} among its members.
{names} {has} <joined|been received into|taken a chair at> {club}.
[visits]
{names} {was} <seen|noticed|to be found> at {club}.
{club} had <a visit|a call|some custom> from {names}.
{names} <looked in|passed some time|called> at {club}.
Anyone <wanting|seeking|in search of> {names} might have tried {club}.
[carouses]
{names} <caroused|made merry|made a night of it> at {club}.
At {club}, {names} did <justice|honour|some damage> to the cellar.
{names} {was} at {club}, and not for the <quiet|library|chess>.
The <revels|noise|festivities> at {club} may be laid at the door of {names}.
{club} <poured for|kept the glasses full for|has survived> {names}.
The <candles|lamps> burned late at {club} for {names}.
[favoured]
{patron} <smiled on|looked kindly on|was gracious to> {names}.
{names} paid court to {patron}, and {was} <well|warmly|kindly> received.
{names} {has} found <favour|a welcome|a ready ear> with {patron}.
The <door|drawing room|good opinion> of {patron} was opened to {names}.
[favoured elsewhere]
{names} also found <favour|a patron’s ear> in high places.
Other doors <opened|swung wide> for {names}.
Court was paid elsewhere, and <with profit|not in vain>, by {names}.
[rebuffed]
{names} paid court, and {has} <nothing|only a stiff back> to show for it.
The great were <not at home|otherwise engaged> to {names}.
{names} <bowed|flattered> in vain.
[rises]
{names} {has} <risen|climbed|advanced> to Social Level {level}.
Society <makes room|moves along|finds a chair> for {names} at Social Level {level}.
Our <compliments|congratulations> to {names}, raised to Social Level {level}.
{names} may now be <found|addressed> at Social Level {level}, a step up.
It is <up a stair|onward and upward> for {names}, to Social Level {level}.
[many rise]
Up a step <go|come> {names}.
Society has <promoted|raised> {names}, each by a level.
Bow <a little lower|somewhat sooner> to {names}, who have all risen.
[falls]
{names} {has} <slipped|sunk|descended> to Social Level {level}.
It is a step <down|backward> for {names}, to Social Level {level}.
Society has <cooled toward|thought again about> {names}, now down at Social Level {level}.
We <must report|regret to find> {names} at Social Level {level}, one lower than before.
Fewer <cards|invitations> will reach {names}, reduced to Social Level {level}.
[many fall]
Down a step <go|come> {names}.
Society has <demoted|marked down> {names}, each by a level.
One need bow <less deeply|rather less> to {names}, who have all slipped.
[all hold]
Nobody rose in rank, and nobody sank.
Everyone stands just where they stood.
The ladder of society held still.
[letter]
{name} has <sent|favoured us with|obliged us with> <a letter|a few lines>: {words}
A <letter|note|communication> signed by {name} <reads|runs>: {words}
Here is {name}, <for our readers|in print|to the town at large>: {words}
{name} <writes|writes to us|sends us this>: {words}
<From|A letter from|A word from> {name}: {words}
We have <received|had|been sent> the following from {name}: {words}
{name} <begs|asks|desires> us to print this: {words}
Over the <name|signature> of {name}: {words}
{name} <takes up the pen|addresses the town|has a word for our readers>: {words}
The <post|bag|last delivery> brings this from {name}: {words}
We <give the floor|yield the column|lend our ink> to {name}: {words}
{name} <wishes|would have|wants> it known: {words}
Thus <writes|says|declares> {name}: {words}
[unsigned letter]
<Someone|A reader|A correspondent> <writes|sends this>, and withholds a name: {words}
The following <bears|carries|has> no <name|signature>: {words}
We <cannot|may not|shall not> say who <wrote|sent> this: {words}
<An unsigned|A nameless|An anonymous> <letter|note> reads: {words}
From <a reader|a correspondent|someone> who gives no name: {words}
This <came|arrived|reached us> <unsigned|with no name to it>: {words}
We print this as we <had|received|found> it, without a signature: {words}
A <correspondent|reader|pen> too <modest|prudent> to sign has this to say: {words}
No name was <put|set|signed> to the following: {words}
<Nobody owns to|No author claims|Readers may guess who wrote> this: {words}
"""
