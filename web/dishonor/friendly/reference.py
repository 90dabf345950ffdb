"""A friendly duel, in brief."""

from web.wording.rulebook import Topic

TOPICS = (
    Topic(
        "sealed",
        "Friendly duels",
        (
            (
                "house",
                "A friendly duel takes three links between any two phones: the challenge, the "
                "answer and the result. It runs to its end, and each side yields where he said "
                "that he would. Duels that count belong in the month’s orders.",
            ),
            (
                "house",
                "Anyone who has the challenge can answer it. The challenger sees who has, and "
                "chooses whether to fight him. A challenge is fought once.",
            ),
            (
                "house",
                "“Dice checked” appears only for the two duellists, each in the browser that he "
                "sent from. It means that nothing that he sent was changed, and that neither side "
                "could choose the dice. Anywhere else the duel is as its sender tells it.",
            ),
            (
                "house",
                "One that is declined, or whose result never comes, counts for nothing. The "
                "challenger sees the result first, and nothing makes him send it.",
            ),
            (
                "house",
                "A referee who takes the sender’s word can apply a result once, as he can any "
                "shared bout. He is warned of any number or ruling that is not the campaign’s.",
            ),
        ),
    ),
)
