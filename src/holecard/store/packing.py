"""Deals and shuffles are most of a room's disk, and are kept as zlib's form of their JSON."""

import zlib

# zlib's preset dictionary: what one short record could not learn from itself. It is part of the
# stored format, so it never changes. What is most often wanted comes last.
_WORDS = (
    b'{"game":"blackjack","rules":{"decks":6,"penetration":0.75,"dealer_hits_soft_17":false,'
    b'"dealer_peeks":true,"natural_pays":"3:2","ties":"push","hit_on_21":false,"double_on":"any",'
    b'"double_after_split":true,"max_hands":4,"resplit_aces":false,"hit_split_aces":false,'
    b'"surrender":"late","insurance":true,"original_bets_only":false,"charlie":0,"side_bets":[]},'
    b'"play":{"ending":{"game":"blackjack","seat":null,"to_act":null,"active_hand":null,'
    b'"phase":"over","dealer":{"cards":["total":20,"soft":false,"natural":false},"players":['
    b'{"stack":1000,"bet":100,"insurance":0,"hands":[{"cards":["natural":false,"doubled":false,'
    b'"outcome":"higher","profit":-100,"box":0,"special":null}],"boxes":[{"bet":100,"insurance":0,'
    b'"side_bets":[]}]}],"events":[{"type":"dealt","seat":0,"hand":0,"card":"'
    b'{"type":"dealer_card","kind":"upcard","card":"{"type":"peeked","natural":false},'
    b'{"type":"acted","seat":0,"hand":0,"action":"stand","cost":0,"early":false},"kind":"hole",'
    b'{"type":"settled","seat":0,"hand":0,"outcome":"lower","profit":"dealer_bust","draw","hit"'
    b'{"number":1,"method":"shake256-fisher-yates-1","packs":1,"hash":"","secret":"","entropy":["'
    b'"],"without":""}{"game":"holdem","number":1,"started":17,"ended":17,"rules":{'
    b'"small_blind":5,"big_blind":10,"ante":0,"big_blind_ante":0,"straddle":0,"variant":"texas",'
    b'"limit":"no","button_blind":false,"run_twice":false,"seven_deuce":0},"level":1,"players":['
    b'{"player":"","name":"","seat":0,"before":1000,"after":1000},{"player":"bot:'
    b'}],"play":{"terms":{"stacks":[],"button":2,"forced":[[0,"small_blind",5],[1,"big_blind",10]],'
    b'"min_bet":10},"names":["],"holes":[["]],"events":[{"type":"posted","seat":0,'
    b'"kind":"small_blind","amount":5,"all_in":false,"missed":false},{"type":"posted","seat":1,'
    b'"kind":"big_blind","amount":10,"all_in":false,"missed":false},{"type":"acted","seat":2,'
    b'"action":"call","cost":10,"total":10,"all_in":false},{"type":"acted","seat":3,'
    b'"action":"fold","cost":0,"total":0,"all_in":false},{"type":"acted","seat":4,'
    b'"action":"raise_to","cost":20,"total":20,"all_in":false},{"type":"board","street":"flop",'
    b'"cards":["],"board":0},{"type":"acted","seat":5,"action":"check","cost":0,"total":0,'
    b'"all_in":false},{"type":"board","street":"turn","cards":["river",{"type":"returned","seat":'
    b'{"type":"shown","seat":0,"cards":["]},{"type":"mucked","seat":2},{"type":"won","seat":1,'
    b'"pot":0,"amount":30,"kicker":null,"board":null,"half":null}],"result":{"stacks":['
    b'],"profits":[-10,0,0],"void":false,"bounties":[]}},"shuffle":1,"offset":0,"cards":["'
)
# A small window, as setting up a large one takes longer than packing a deal.
_WINDOW_BITS, _MEMORY_LEVEL = 13, 5


def pack(text: bytes) -> bytes:
    packer = zlib.compressobj(wbits=_WINDOW_BITS, memLevel=_MEMORY_LEVEL, zdict=_WORDS)
    return packer.compress(text) + packer.flush()


def unpack(packed: bytes) -> str:
    return zlib.decompressobj(zdict=_WORDS).decompress(packed).decode()
