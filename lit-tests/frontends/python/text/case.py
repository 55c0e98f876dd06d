# RUN: run-both %s | FileCheck %s --match-full-lines
# Changes of case may change the length, and a sigma depends on its place in the word.
for text in ["they're 1st", "Straße", "ΟΔΟΣ Σ. ΑΣ'Α", "ǆungla ﬁn", "İÿµ𐐀"]:
    print(text.upper(), text.lower(), text.casefold(), text.title(), text.capitalize(), text.swapcase(), sep="|")

# CHECK: THEY'RE 1ST|they're 1st|they're 1st|They'Re 1St|They're 1st|THEY'RE 1ST
# CHECK-NEXT: STRASSE|straße|strasse|Straße|Straße|sTRASSE
# CHECK-NEXT: ΟΔΟΣ Σ. ΑΣ'Α|οδος σ. ασ'α|οδοσ σ. ασ'α|Οδος Σ. Ασ'Α|Οδος σ. ασ'α|οδος σ. ασ'α
# CHECK-NEXT: ǄUNGLA FIN|ǆungla ﬁn|ǆungla fin|ǅungla Fin|ǅungla ﬁn|ǄUNGLA FIN
# CHECK-NEXT: İŸΜ𐐀|i̇ÿµ𐐨|i̇ÿμ𐐨|İÿµ𐐨|İÿµ𐐨|i̇ŸΜ𐐨
