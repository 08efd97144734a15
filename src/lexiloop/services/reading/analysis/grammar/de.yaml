# German has no built-in list, so this has only what tells its nouns from names.
tags:
  determiner: der die das den dem des ein eine einen einem einer eines kein keine keinen keinem
    keiner keines dieser diese dieses diesen diesem jeder jede jedes jeden jedem im am vom zum zur
    ins ans beim aufs
  possessive: mein meine meinen meinem meiner dein deine deinen deinem deiner seine seinen seinem
    seiner ihre ihren ihrem ihrer unser unsere unseren unserem unserer euer eure

abbreviations: bzw ca dr nr prof str usw vgl z b
titles: herr herrn frau dr prof
given-names: peter hans anna maria max paul karl otto thomas michael martin stefan julia lisa
