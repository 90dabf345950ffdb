"""Contests and occasions. `w` are the winners, and `l` those who came next or did badly."""

PHRASES = """
[field]
{event} <drew|attracted|brought out> {names}.
{count} <came forward|entered|put in> for {event}: {names}.
For {event} there <presented themselves|appeared|assembled> {names}.
{event} <lay between|was disputed by|was contested by> {names}.
{names} <tried their fortune|met|were rivals> in {event}.
[large field]
{event} <drew|attracted|brought out> {field}.
No fewer than {count} <came forward|entered|put in> for {event}.
There was a <crowd|press|throng> for {event}: {field} in all.
{field} <disputed|contested|tried their fortune in> {event}.
[alone]
{names} had {event} <entirely|quite|perfectly> unopposed.
{event} <drew|attracted|mustered> a field of one: {names}.
Nobody but {names} <came forward|entered|turned out> for {event}.
{names} <was alone|had no rival|found no company> in {event}.
[won]
{w} <won it|was the winner|came first>.
The <day|victory|first place> went to {w}.
It <fell|went|belonged> to {w}.
{w} <carried off|took|bore away> the honours.
None could <match|better|equal> {w}.
[won steeplechase]
{w} rode <best, and won|to victory|off with the honours>.
The <race|course|chase> went to {w}.
{w} had the best of the <course|going|obstacles>.
The winning <ride|round|horsemanship> was that of {w}.
{w} won, with some <help from|credit due to|thanks owing to> the horse.
[won swordsmanship]
The <best|surest|winning> blade was that of {w}.
{w} <fenced|cut|carved a way> through to the honours.
{w} <won|took|carried> it at the point of the sword.
No <sword|blade|wrist> there could match that of {w}.
{w} <outfenced|mastered|fenced better than> the rest.
[won marksmanship]
{w} shot <best|truest|straightest>.
The <truest|steadiest|winning> aim was that of {w}.
{w} outshot <the field|all comers|the rest>.
When the smoke <cleared|lifted|had gone>, {w} had won.
{w} <won|took it|came first>, and should not lightly be offered pistols.
[won alone]
The Gazette <congratulates|salutes|applauds> the winner.
The result, a victory, was not <in much dispute|a great surprise|contested>.
It was won, <we are relieved to say|as well it might be|against no resistance>.
Victory <followed|ensued|duly came>.
[shared]
{w} could not be <parted|separated|told apart>, and share the honours.
It ended in a <dead heat|tie|draw> between {w}.
First place is <shared|claimed equally|held jointly> by {w}.
{w} <finished level|tied|came out equal> at the head of it.
[placed]
Second place <went|fell|belonged> to {l}.
<Next|After that|Second> came {l}.
Behind came {l}, who may <try again|hope for better|call it bad luck>.
The <consolation|lesser honour|doubtful pleasure> of second place goes to {l}.
{l} <came|finished|ran> second.
[unwon]
Nobody <succeeded at anything|did anything right|managed it>, and there was no winner.
There was no winner, and the Gazette will not <dwell on it|enlarge|name a culprit>.
It <produced|found|ended with> no winner.
We looked for someone to <praise|congratulate|applaud>, but there was no winner.
[unattended]
{event} was <announced|proclaimed|promised>, and nobody came.
Not one <taker|name|soul> was found for {event}.
{event} went <unattended|begging|by without a taker>.
The town <stayed away from|had no time for|ignored> {event}.
[occasion]
{event} <was graced by|had the company of|received> {names}.
{names} <attended|appeared at|went to> {event}.
The <guest list|company|attendance> at {event} ran to {names}.
At {event} we <noticed|observed|remarked> {names}.
[large occasion]
{event} <welcomed|received|gathered> {field}.
{field} <attended|crowded into|were counted at> {event}.
There was a <crush|throng|press> at {event}, with {field}.
The town <turned out|dressed|put itself out> for {event}, {count} strong.
[shone]
{names} <shone|sparkled|did not put a foot wrong>.
It was a <success|triumph|fine hour> for {names}.
{names} {was} <much|greatly|generally> admired.
All <eyes were on|praise went to|the compliments were for> {names}.
[unnoticed]
{names} might as well have <stayed at home|been furniture|sent a card>.
{names} made <no impression|no mark|nothing of it>.
Of {names} <the less said the better|we have nothing to report>.
There were no <laurels|compliments|admirers> for {names}.
It did <nothing|no good at all> for {names}.
[all shone]
It was a <success|triumph|happy affair> for all who came.
Not a <foot|word|bow> was out of place.
We looked for a <blunder|slip|false step>, and found none.
Nobody <failed to please|went unadmired|was found wanting>.
[none shone]
Nobody <shone|sparkled|made an impression>.
No reputation was <made|advanced|improved> by it.
It will not be <long remembered|much talked of|boasted of>.
We found nobody to <admire|praise|flatter>.
"""
