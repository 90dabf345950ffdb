"""The preset dictionary of `invite1` and `locked1` codes: field names, and their usual values.

Codes that have been sent depend on every byte, so after a release a change needs new prefixes.
"""

# What is used most comes last, where a reference to it is shortest.
DICTIONARY = (
    b'{"type":"pools","name":"","athletics":,"reaction":,"health":{"dice":,"points":,"stable":true'
    b'},"extra_abilities":[{"name":"","amount":}],"skills":[{"name":"Sword","dice":},{"name":"Light'
    b' armour","dice":,"ability":"Reaction"}],"weapons":[{"name":"","skill":"","dice":,"magic":}],'
    b'"armours":[{"name":"","skill":"","dice":}],"wielded":0,"worn":0,"dp":,'
    b'"orders":{"month":,"weeks":[{"action":"carouse"},{"action":"train","skill":"etiquette"},{},'
    b'{"action":"event","event":""},{"action":"rest"},{"action":"court","patron":"x'
    b'"},{"action":"other","words":'
    b'""}],"triple_support":true,"club":"","challenges":[{"week":1,"foe":"","kind":"pistols",'
    b'"terms":"until one yields"},"kind":"repartee","kind":"exhibition","terms":"to the death",'
    b'"terms":"one exchange"}],"accepts":"bloodless","accepts":"any","accepts":"none","yields_at":,'
    b'"written":,"answers":[{"to":{"week":,"accepts":false}]},"foes":["'
    b'"dice":{"secret":"","rolls":[{"week":1,"kind":"swords","faces":"","foe":""},"corrected":true'
    b'"dead":true,"ledger":[{"points":1,"reason":"Won the duel against "}],"ledger":[{"crowns":,'
    b'"reason":""}],"marks":["swordsmanship"],"public_past":"","posts":[{"name":"Captain of the ",'
    b'"points":,"crowns":}],"arms":"","cut":true,"kind":"wager","skill":"marksmanship",'
    b'"difficulty":"Challenging","Difficult"," Monsieur Madame Comte Comtesse Chevalier Lady'
    b" de la du "
    b'{"format":"salle","version":3,"post":{"campaign":"The Court of ","player":"","parcels":[{'
    b'"rulings":{"dishonor":{"purses":true,"clubs":true,"posts":true},"pools":{"pair_off":true}},'
    b'"sheets":[{"type":"dishonor","name":"","swordsmanship":1,"horsemanship":1,"marksmanship":1,'
    b'"etiquette":,"strength":1,"constitution":1,"military":,"political":,"social_level":,'
    b'"endurance":1,"ledger":[{"points":,"reason":"In all"}],"identity":"x'
    b'","revision":1,"player":"","purse":{"brought_forward":,'
    b'"allowance":},"club":"The "}],"campaign":"","call":{"campaign":"","number":1,"month":{"date":'
    b'{"year":16,"month":},"events":[{"week":,"name":"The ","prize":},{"week":4,"name":"The ",'
    b'"kind":"steeplechase","skill":"horsemanship","prize":2,"monthly":true}]},"seal":"",'
    b'","dice":null,"clubs":'
    b'{"|":{"name":["The ","The "],"lowest_level":[],"dues":[],"points":[]}},'
    b'"foes":[],"levels":[],"people":{"|":{"identity":["x"],"name":[""],"social_level":[],"arms":["'
    b'","","","","",""],"club":["The ",""],"titles":[[],[],[],[],[],[]],"won":[0,0,0,0,0,0,0,0],'
    b'"lost":[],"prizes":[],"dead":[false,false,false,false,false,false,false,false]}}'
    b']}},"foes":{"|":[["x","x"],[""]]},"cut":true,"open_foes":{"|":{"identity":["x"],'
    b'"swordsmanship":[1],"marksmanship":[1],"etiquette":[1],"strength":[1],"endurance":[1],'
    b'"played":[true,true,true,true,true,true,true]}},"levels":[],"people":[]},"gazette":null}],'
    b'"due":"","named":true}}'
)
