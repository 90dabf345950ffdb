"""Duels. `a` challenges `b`; `w` is the winner and `l` the loser."""

PHRASES = """
[challenge]
{a} <asked|pressed|applied to> {b} for <a meeting|an appointment>, and had it {terms}.
{b}, <challenged|called out|sent for> by {a}, <duly appeared|came and fought> {terms}.
It <pleased|suited|occurred to> {a} to <challenge|call out> {b}, {terms}.
{a} <called out|challenged|sent a challenge to> {b} {terms}.
{b} <received a challenge from|was called out by|was summoned to the field by> {a}, {terms}.
{a} had <a matter|an account|a point> to settle with {b}, and chose to do it {terms}.
{a} <desired|requested|begged the honour of> a meeting with {b}, {terms}.
{b} <obliged|accommodated|did not disappoint> {a}, who had asked for a meeting {terms}.
At the <invitation|pressing request|instance> of {a}, {b} took the field {terms}.
{a} threw down the <glove|gauntlet> and {b} picked it up: they <met|fought> {terms}.
Nothing would <content|satisfy|do for> {a} but to meet {b} {terms}.
A <challenge|cartel|summons> went from {a} to {b}, and was answered {terms}.
{a} <had a question|had an argument> for {b}, and put it {terms}.
{b} <found time|made room in the week> to fight {a} {terms}.
{a} <sought out|paid a call on|would try conclusions with> {b} {terms}.
[challenge with cause]
{a}, having cause, <called out|challenged|sent for> {b} {terms}.
{a} had cause against {b}, and <demanded|required|sought> satisfaction {terms}.
{b} had given cause, and {a} came to <collect|present the bill>, {terms}.
With <good|just|sufficient> cause, {a} brought {b} to the field {terms}.
{a} had <a grievance|an injury to repay>, and {b} answered for it {terms}.
[met]
{a} and {b} <met|fought|took the field> {terms}.
<An affair|A point> of honour brought {a} and {b} together {terms}.
{a} <faced|stood up to|tried conclusions with> {b} {terms}.
A <difference|dispute|quarrel> between {a} and {b} was argued {terms}.
We <hear of|have word of|must record> a duel between {a} and {b}, {terms}.
[exhibition]
{a} <invited|challenged|tempted> {b} to <a bloodless bout|a display> of fencing.
<Admirers|Students|Judges> of the sword had {a} and {b} to <watch|compare>, with nobody in danger.
{a} and {b} <showed off|displayed|aired> their <swordsmanship|fencing> in a friendly bout.
A <bloodless|friendly|courteous> bout with the sword <matched|opposed> {a} and {b}.
{a} and {b} <gave|put on|obliged with> an exhibition with the sword.
{a} crossed <blades|swords|steel> with {b}, for display and not for blood.
The town was <treated to|shown|offered> a fencing match between {a} and {b}.
{a} and {b} fenced <for honour alone|for the love of the art|with no wish to wound>.
There was <swordplay|fencing> of the <harmless|bloodless> kind between {a} and {b}.
{a} <engaged|tried|took on> {b} in an exhibition of fencing.
Steel rang between {a} and {b}, though only <for show|in sport|by way of exhibition>.
{a} and {b} compared their <parries|lunges|fencing lessons> in a bloodless bout.
{b} <agreed|consented|was persuaded> to a friendly bout of fencing with {a}.
[repartee]
{a} <opened fire on|laid siege to|set upon> {b} with nothing but <words|good manners>.
{b} was <drawn|lured|provoked> into a <battle|contest> of wit by {a}.
{a} <paid|offered|handed> {b} a compliment with a <hook|barb> in it, and battle was joined.
The <talk|conversation|small talk> between {a} and {b} <grew teeth|turned to repartee>.
{a} and {b} <exchanged|traded> <pleasantries|compliments>, each sharper than the last.
{a} engaged {b} in conversation, as one engages <an enemy|a hostile fleet>.
<Words|Remarks|Civilities> passed between {a} and {b}, and were meant to be overheard.
{a} and {b} had a difference, and <fought it out|settled it|pursued it> in epigrams.
{a} <tried|tested|spent> an epigram upon {b}, who answered in kind.
{a} and {b} were <exquisitely|dangerously|murderously> polite to one another.
There was a <passage|duel|skirmish> of wit between {a} and {b}.
{a} had <something|a little something> to say about {b}, and said it within earshot.
{a} and {b} drew nothing <sharper than|but> their tongues, which was <plenty|enough>.
[trial]
{a} and {b} put their skill to <a public trial|the test|the proof>.
{a} and {b} undertook to <show|settle|discover> which was the better.
There was a <trial|match|contest> of skill between {a} and {b}.
[declined]
{a} <issued|sent|made> a challenge to {affair}, which {b} <declined|refused>.
{b} <saw no need|felt no wish|found no reason> to <join|oblige> {a} in {affair}.
The <offer|proposal|prospect> of {affair} with {a} was <declined|refused> by {b}.
{a} <waited|hoped|asked> in vain for {affair}: {b} <declined|would not>.
{a} <proposed|suggested|asked for> {affair}, and {b} declined.
{b} was offered {affair} by {a}, and <would not have it|declined|begged to be excused>.
{a} invited {b} to {affair}, but the invitation was <declined|returned|not accepted>.
{a} was <all|eager|ready> for {affair}; {b} declined the pleasure.
{b} <declined|refused|turned down> {affair} with {a}.
There was to have been {affair} with {a}, but {b} <declined it|said no|sent regrets>.
{a} must look elsewhere for {affair}, {b} having <declined|refused>.
To {a}, who <wanted|hoped for|offered> {affair}, {b} returned a refusal.
{b} could not be <tempted|coaxed|drawn> into {affair} with {a}.
[declined with cause]
There was cause for it, and <the town has noticed|that will be remembered>.
As there was cause, readers may <draw their own conclusions|think what they like>.
It was no idle challenge, for <there was cause|cause had been given>.
The cause was <real|genuine>, <whatever the answer|which makes the answer awkward>.
[called off]
{a} and {b} were to have had {affair}, but it <never began|came to nothing|did not take place>.
Nothing came of {affair} <arranged|intended|planned> between {a} and {b}.
[killed]
{l} <met|found> death {when}, at the <hand|hands> of {w}.
{w} <killed|was the death of> {l}, and it was done {when}.
{when}, {l} <fell dead|was struck dead|lay dead>.
{w} <killed|made an end of|took the life of> {l} {when}.
It <ended|was over|was finished> {when}, with the death of {l}.
It <proved fatal to|was the death of> {l}, {when}.
{l} <was killed|took a mortal wound|died on the field> {when}.
{w} <dealt|gave> {l} a mortal wound {when}.
[both killed]
Both <fell dead|were killed|lay dead> {when}.
It ended {when}, and neither lives to <say who had the better of it|dispute the result>.
Each <killed|was the death of> the other {when}.
[fallen]
{when}, {l} went down and could not <go on|rise|continue>.
{w} <laid {l} low|brought {l} down|put {l} on the ground> {when}.
It <ended|was over|was decided> {when}, with {l} on the ground.
{l} was <felled|struck down|past standing> {when}.
[both fallen]
Both went down {when}, and neither can claim <the day|the honours|much>.
It <ended|was over|stopped> {when}, with nobody left standing.
[died of it]
{l} <did not survive|did not live|was dead at the end of it>.
{l} <is dead|has died> of it.
It was <the death of|fatal to|mortal for> {l}.
[yielded]
{w} <pressed|held|pursued> the <point|matter> until, {when}, {l} yielded.
{l} <chose|elected|resolved> {when} to yield, and <live|fight another day>.
The <day|field|victory> was <surrendered|given up> to {w} {when}.
<Prudence|Discretion|Good sense> <overtook|prevailed with> {l}, who yielded {when}.
{l} <yielded|gave way|cried enough> {when}.
{when}, {l} had had enough, and <said so|owned it|yielded>.
{w} <obliged|persuaded|brought> {l} to yield {when}.
{when}, {l} <saw the merit of yielding|preferred to yield|thought it best to yield>.
{w} <accepted|received|had> the surrender of {l} {when}.
It <ended|was over|was settled> {when}, {l} having yielded.
{l} <conceded the point|gave up the argument|conceded the day> {when}.
{when}, {l} yielded <the field|the ground|the honours> to {w}.
[both yielded]
Both yielded {when}, <and so agreed on something|with one voice|a rare show of harmony>.
{when}, each had had enough of the other, and it was <called a draw|left at that>.
[blooded]
{w} <got through|slipped past|beat> the <defences|best efforts> of {l} {when}, and drew blood.
{l} <learned|discovered|found out> {when} what {w} can do, and <bled for it|has the wound to show>.
The <first|deciding|telling> wound was <given|dealt> by {w}, {when}.
It <stopped|ended|was over> {when}, with {l} <bleeding|wounded>.
{w} <drew|had|claimed> first blood {when}.
First blood <went|fell|belonged> to {w} {when}.
{when}, {l} was bleeding, and <the point was taken|that was that|honour was content>.
{l} <was the first to bleed|bled first|took the first wound> {when}.
{when}, {w} <found the mark|struck home|drew blood>, and no more was required.
It was {l} who <bled|took the wound|needed the bandage>, {when}.
A wound to {l} <closed|settled|concluded> the business {when}.
{w} <blooded|marked|left a mark on> {l} {when}.
{when}, {l} had <a wound|a scar in prospect>, and {w} had <the day|the honours>.
[both blooded]
Each drew blood {when}, so <the honours are even|neither may boast|it stands as a draw>.
Both were <bleeding|wounded|hit> {when}, and nothing was settled.
They <wounded|blooded> one another {when}, with <perfect|admirable> fairness.
[bettered]
The <honours|laurels>, such as they are, <go to|rest with|belong to> {w}.
{w} may <claim|boast of|take> the <win|advantage>.
{w} had the <better|best> of it.
The <advantage|verdict> <lay with|went to> {w}.
{w} was <judged|held|reckoned> the winner.
It <goes down|is recorded|counts> as a win for {w}.
{l} came off <second best|the worse>.
[hit]
{l} <took|received|collected> a wound, and {w} the <honours|credit>.
One exchange <left|found|saw> {l} <bleeding|wounded> and {w} the winner.
{w} <struck home|found the mark|scored a hit>, to the <cost|discomfort> of {l}.
It was <brief|soon over|quickly done>, and it <went against|told against> {l}, who was wounded.
{l} was <wounded|hit|hurt>, and had the worse of it.
{w} made the one chance count, as {l} can <testify|confirm|show>.
Once was <enough|sufficient|all it took> for {w} to wound {l}.
{l} <came away|went home|left the field> with a wound and without the honours.
The <wound|hurt> went to {l}, and the <credit|day> to {w}.
{w} <won|prevailed|took the day>, and {l} bled.
[drawn]
Neither <had the better of it|could claim the day|prevailed>.
It was a draw, and both may <tell it as they please|claim what they like|dine out on it>.
<Nothing|Nothing whatever> was <decided|settled|proved>.
The honours were <even|divided|shared>.
They <parted|finished|came out> <level|with no winner>.
The question <remains open|is still open|must wait for another day>.
[harmless]
Nobody was <hurt|wounded|any the worse>.
No blood was <shed|spilt|lost>.
Both <left|came away|went home> <whole|unhurt>.
The surgeons <gain nothing by it|were not needed|had no share in it>.
Not a <scratch|wound> was <given|taken>.
It was all done without <injury|bloodshed|a wound>.
[untouched]
The victor <came away|went home> without a scratch.
The winner was <not so much as touched|never hit>.
All the bleeding was done on one side.
[touched]
The <victor|winner> was <wounded|hit|hurt> too.
The <victor|winner> did not come away <whole|unmarked>.
It was a <victory|success> <paid for in|bought with> blood.
There <were wounds|was blood> on both sides.
[outplayed]
{w} was <declared|acknowledged|hailed as> the <winner|victor> {when}.
The <bout|match|decision> <went|fell> to {w} {when}.
{l} <tried|strove|laboured> <gamely|honourably>, but lost {when}.
{when}, {w} had <shown|demonstrated|settled> who was the <better|abler>.
{w} <carried it|won it|prevailed> {when}.
{w} took the <honours|bout|applause> {when}.
{when}, it <belonged|had gone|was awarded> to {w}.
{l} was <beaten|outdone|mastered> {when}.
{w} proved the <better|abler|readier> {when}.
{when}, {l} had received <a lesson|some instruction>, free of charge.
It was {w} who <took the bow|had the best of it>, {when}.
{l} had to <bow|give place> to {w} {when}.
[outtalked]
{l} <searched|groped|hunted> for a <reply|retort>, and found none.
{w} <carried|took|had> the <argument|exchange>, and {l} the consequences.
The <wittier|readier|quicker> of the two <proved|turned out> to be {w}.
{l} <retired|withdrew|came away> <outtalked|well answered>.
{w} had the <last|final|closing> word.
The <laugh|room|company> was with {w}.
{l} is welcome to send us the <reply|retort|answer>, on thinking of it.
It was {l} who ran out of <answers|things to say|wit>.
{w} is <still being quoted|worth quoting|the one being repeated>; {l} is not.
{l} was <left speechless|reduced to silence|put to silence>.
{w} <won|prevailed>, and made it <sound easy|sting>.
{l} would have done better to <talk of the weather|stay at home|say nothing>.
The <palm|best line> <went|belonged> to {w}.
[cause given]
The <closing|last> remark went too far, and {l} <now has|was given> cause for a duel.
It <cut|went> deep enough to give {l} cause, <and we await developments|should it be wanted>.
{l} <came away with|was left with> cause for a <duel|challenge>.
Such things are not <forgiven|said with impunity>: {l} <has|was given> cause.
What was said gives {l} <a claim|every right> to satisfaction.
[taunt]
{a} had <prefaced|seasoned|garnished> the <challenge|invitation> so: {words}
The <summons|note|message> that {b} had from {a} <said|ran>: {words}
The challenge from {a} <ran thus|read|was worded so>: {words}
{a} had <written|sent word|put it like this>: {words}
We have <seen|been shown|a copy of> the note that {a} sent: {words}
With the challenge came <these words|a message|a compliment> from {a}: {words}
{a} had <added|appended|enclosed> a line: {words}
For the record, {a} had <said|declared|announced>: {words}
These were the <words|very words|sentiments> of {a} beforehand: {words}
{a} <had gone so far as|had been so good as|had seen fit> to write: {words}
<Readers|Students of style|Collectors> may care to know how {a} asked: {words}
{a} had not <minced words|been bashful|stood on ceremony>: {words}
From the <pen|desk|hand> of {a}, to {b}: {words}
{b} had <received this|had this|heard as follows> from {a}: {words}
"""
