<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en" sourcelanguage="en">
<context>
    <name>Tr</name>
    <message numerus="yes">
        <source>%n event(s), by %1.</source>
        <translation>
            <numerusform>%n event, by %1.</numerusform>
            <numerusform>%n events, by %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n type(s)</source>
        <translation>
            <numerusform>%n type</numerusform>
            <numerusform>%n types</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n question(s)</source>
        <translation>
            <numerusform>%n question</numerusform>
            <numerusform>%n questions</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n rule(s)</source>
        <translation>
            <numerusform>%n rule</numerusform>
            <numerusform>%n rules</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n more</source>
        <translation>
            <numerusform>%n more</numerusform>
            <numerusform>%n more</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The row does not have one value for each of the %n attribute(s).</source>
        <translation>
            <numerusform>The row does not have exactly one value, for its %n attribute.</numerusform>
            <numerusform>The row does not have one value for each of the %n attributes.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n cell(s) such as %1 make this a column of categories.</source>
        <translation>
            <numerusform>%n cell, %1, makes this a column of categories.</numerusform>
            <numerusform>%n cells such as %1 make this a column of categories.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 is not a number, and counts as missing (%n such cell(s)).</source>
        <translation>
            <numerusform>%1 is not a number, and counts as missing (%n such cell).</numerusform>
            <numerusform>%1 is not a number, and counts as missing (%n such cells).</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 is infinite, and counts as missing (%n such cell(s)).</source>
        <translation>
            <numerusform>%1 is infinite, and counts as missing (%n such cell).</numerusform>
            <numerusform>%1 is infinite, and counts as missing (%n such cells).</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The third and fourth header lines should give the type and the name of each of the %n column(s), and rows should follow.</source>
        <translation>
            <numerusform>The third and fourth header lines should give the type and the name of the %n column, and rows should follow.</numerusform>
            <numerusform>The third and fourth header lines should give the type and the name of each of the %n columns, and rows should follow.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 Left out: %n such pair(s).</source>
        <translation>
            <numerusform>%1 Left out: %n such pair.</numerusform>
            <numerusform>%1 Left out: %n such pairs.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n row(s) left out for holding a comment, a ruled line or the header again.</source>
        <translation>
            <numerusform>%n row left out for holding a comment, a ruled line or the header again.</numerusform>
            <numerusform>%n rows left out for holding a comment, a ruled line or the header again.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n episode(s) had a start but no end, and ran to the last event.</source>
        <translation>
            <numerusform>%n episode had a start but no end, and ran to the last event.</numerusform>
            <numerusform>%n episodes had a start but no end, and ran to the last event.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n end event(s) came outside an episode, and ended nothing.</source>
        <translation>
            <numerusform>%n end event came outside an episode, and ended nothing.</numerusform>
            <numerusform>%n end events came outside an episode, and ended nothing.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n event(s) came before the one above them, and were put in order of time.</source>
        <translation>
            <numerusform>%n event came before the one above it, and was put in order of time.</numerusform>
            <numerusform>%n events came before the one above them, and were put in order of time.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: %n start(s) had no end, and lasted until the episode ended.</source>
        <translation>
            <numerusform>%1: %n start had no end, and lasted until the episode ended.</numerusform>
            <numerusform>%1: %n starts had no end, and lasted until the episode ended.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The %n segment(s) here are cuts through a continuum, not natural types: players near a border differ little.</source>
        <translation>
            <numerusform>The %n segment here is a cut through a continuum, not a natural type.</numerusform>
            <numerusform>The %n segments here are cuts through a continuum, not natural types: players near a border differ little.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The map has %n type(s), drawn or imported.</source>
        <translation>
            <numerusform>The map has %n type, drawn or imported.</numerusform>
            <numerusform>The map has %n types, drawn or imported.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The map has %n type(s), carried over from an earlier map through their episodes.</source>
        <translation>
            <numerusform>The map has %n type, carried over from an earlier map through its episodes.</numerusform>
            <numerusform>The map has %n types, carried over from an earlier map through their episodes.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The map has %n type(s), suggested and then edited.</source>
        <translation>
            <numerusform>The map has %n type, suggested and then edited.</numerusform>
            <numerusform>The map has %n types, suggested and then edited.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Play falls into %n natural type(s), with few episodes in between.</source>
        <translation>
            <numerusform>Play falls into %n natural type.</numerusform>
            <numerusform>Play falls into %n natural types, with few episodes in between.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n episode(s) could not be placed, having no value for any feature of the map.</source>
        <translation>
            <numerusform>%n episode could not be placed, having no value for any feature of the map.</numerusform>
            <numerusform>%n episodes could not be placed, having no value for any feature of the map.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The map uses the %n feature(s) with cluster structure: %1.</source>
        <translation>
            <numerusform>The map uses the %n feature with cluster structure: %1.</numerusform>
            <numerusform>The map uses the %n features with cluster structure: %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The map uses %n chosen feature(s): %1.</source>
        <translation>
            <numerusform>The map uses %n chosen feature: %1.</numerusform>
            <numerusform>The map uses %n chosen features: %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Forward selection gave the map %n feature(s): %1.</source>
        <translation>
            <numerusform>Forward selection gave the map %n feature: %1.</numerusform>
            <numerusform>Forward selection gave the map %n features: %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The map was imported, and uses %n feature(s): %1.</source>
        <translation>
            <numerusform>The map was imported, and uses %n feature: %1.</numerusform>
            <numerusform>The map was imported, and uses %n features: %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n episode(s)</source>
        <translation>
            <numerusform>%n episode</numerusform>
            <numerusform>%n episodes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n player(s)</source>
        <translation>
            <numerusform>%n player</numerusform>
            <numerusform>%n players</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n episode(s) on the map</source>
        <translation>
            <numerusform>%n episode on the map</numerusform>
            <numerusform>%n episodes on the map</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Evolution selected its features on a random sample of %n pair(s).</source>
        <translation>
            <numerusform>Evolution selected its features on a random sample of %n pair.</numerusform>
            <numerusform>Evolution selected its features on a random sample of %n pairs.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Table II: means of %n selection run(s), cross-validated by pair</source>
        <translation>
            <numerusform>Table II: means of %n selection run, cross-validated by pair</numerusform>
            <numerusform>Table II: means of %n selection runs, cross-validated by pair</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Table III: means of %n selection run(s) on one split, with types from a map that saw no validation game</source>
        <translation>
            <numerusform>Table III: means of %n selection run on one split, with types from a map that saw no validation game</numerusform>
            <numerusform>Table III: means of %n selection runs on one split, with types from a map that saw no validation game</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Each of %n player(s) was predicted by a model that had never seen them.</source>
        <translation>
            <numerusform>%n player was predicted by a model that had never seen them.</numerusform>
            <numerusform>Each of %n players was predicted by a model that had never seen them.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>No player is named, so %n group(s) of episodes that were compared with each other were held out in turn.</source>
        <translation>
            <numerusform>No player is named, so %n group of episodes that were compared with each other was held out.</numerusform>
            <numerusform>No player is named, so %n groups of episodes that were compared with each other were held out in turn.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Everyone judged the same episodes, so %n rater(s) were held out in turn. The result holds for new people, not for new episodes.</source>
        <translation>
            <numerusform>Everyone judged the same episodes, so %n rater was held out. The result holds for new people, not for new episodes.</numerusform>
            <numerusform>Everyone judged the same episodes, so %n raters were held out in turn. The result holds for new people, not for new episodes.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The same %n episode(s) were judged again and again, so episodes were held out, and only pairs of two held-out episodes were tested.</source>
        <translation>
            <numerusform>The same %n episode was judged again and again, so episodes were held out, and only pairs of two held-out episodes were tested.</numerusform>
            <numerusform>The same %n episodes were judged again and again, so episodes were held out, and only pairs of two held-out episodes were tested.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Pairs compare the episodes of %n different player(s), so each pair was tested with both of its players held out.</source>
        <translation>
            <numerusform>Pairs compare the episodes of %n player, so each pair was tested with its player held out.</numerusform>
            <numerusform>Pairs compare the episodes of %n different players, so each pair was tested with both of its players held out.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>There is no accuracy: the answers come from %n player(s) or linked group(s), and at least %1 are needed to test on some that a model has not seen.</source>
        <translation>
            <numerusform>There is no accuracy: the answers come from %n player or linked group, and at least %1 are needed to test on some that a model has not seen.</numerusform>
            <numerusform>There is no accuracy: the answers come from %n players or linked groups, and at least %1 are needed to test on some that a model has not seen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Not shown: %n rarer value(s).</source>
        <translation>
            <numerusform>Not shown: %n rarer value.</numerusform>
            <numerusform>Not shown: %n rarer values.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Raise the minimum support above %1, or limit the length to %n condition(s).</source>
        <translation>
            <numerusform>Raise the minimum support above %1, or limit the length to %n condition.</numerusform>
            <numerusform>Raise the minimum support above %1, or limit the length to %n conditions.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>, from %n player(s)</source>
        <translation>
            <numerusform>, from %n player</numerusform>
            <numerusform>, from %n players</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 Stands for %n similar result(s), on %2.</source>
        <translation>
            <numerusform>%1 Stands for %n similar result, on %2.</numerusform>
            <numerusform>%1 Stands for %n similar results, on %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The ratings come from %n player(s), so even a supported finding may not hold for other people.</source>
        <translation>
            <numerusform>The ratings come from %n player, so even a supported finding may not hold for other people.</numerusform>
            <numerusform>The ratings come from %n players, so even a supported finding may not hold for other people.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>With %n player(s) there are too few to support any but a very large difference between players, such as by %1.</source>
        <translation>
            <numerusform>With %n player there are too few to support any but a very large difference between players, such as by %1.</numerusform>
            <numerusform>With %n players there are too few to support any but a very large difference between players, such as by %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n rule(s) from %1</source>
        <translation>
            <numerusform>%n rule from %1</numerusform>
            <numerusform>%n rules from %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>it must hold %n number(s)</source>
        <translation>
            <numerusform>it must hold %n number</numerusform>
            <numerusform>it must hold %n numbers</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n value(s): %1</source>
        <translation>
            <numerusform>%n value: %1</numerusform>
            <numerusform>%n values: %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 from %n player(s).</source>
        <translation>
            <numerusform>%1 from %n player.</numerusform>
            <numerusform>%1 from %n players.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1, compared on %n question(s).</source>
        <translation>
            <numerusform>%1, compared on %n question.</numerusform>
            <numerusform>%1, compared on %n questions.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n pair(s)</source>
        <translation>
            <numerusform>%n pair</numerusform>
            <numerusform>%n pairs</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The types were carried over to the new map. %n episode(s) changed type, by landing among episodes of another.</source>
        <translation>
            <numerusform>The types were carried over to the new map. %n episode changed type, by landing among episodes of another.</numerusform>
            <numerusform>The types were carried over to the new map. %n episodes changed type, by landing among episodes of another.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The findings were tested on %1: %2 from %n player(s).</source>
        <translation>
            <numerusform>The findings were tested on %1: %2 from %n player.</numerusform>
            <numerusform>The findings were tested on %1: %2 from %n players.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n player name(s) also occur in the first playtest. If those are the same people, this is an easier test than new players would be.</source>
        <translation>
            <numerusform>%n player name also occurs in the first playtest. If that is the same person, this is an easier test than new players would be.</numerusform>
            <numerusform>%n player names also occur in the first playtest. If those are the same people, this is an easier test than new players would be.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n preference model(s)</source>
        <translation>
            <numerusform>%n preference model</numerusform>
            <numerusform>%n preference models</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Rules have at most %n condition(s).</source>
        <translation>
            <numerusform>Rules have at most %n condition.</numerusform>
            <numerusform>Rules have at most %n conditions.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Only the %n episode(s) of %1 count.</source>
        <translation>
            <numerusform>Only the %n episode of %1 counts.</numerusform>
            <numerusform>Only the %n episodes of %1 count.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1, in %2 of %n fold(s)</source>
        <translation>
            <numerusform>%1, in %2 of %n fold</numerusform>
            <numerusform>%1, in %2 of %n folds</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Role of %n column(s)</source>
        <translation>
            <numerusform>Role of %n column</numerusform>
            <numerusform>Role of %n columns</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n pair(s) from %1.</source>
        <translation>
            <numerusform>%n pair from %1.</numerusform>
            <numerusform>%n pairs from %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>And %n more notice(s).</source>
        <translation>
            <numerusform>And %n more notice.</numerusform>
            <numerusform>And %n more notices.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>From the first %n event(s):</source>
        <translation>
            <numerusform>From the first event:</numerusform>
            <numerusform>From the first %n events:</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>From %n event(s):</source>
        <translation>
            <numerusform>From %n event:</numerusform>
            <numerusform>From %n events:</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Answers about %n pair(s)</source>
        <translation>
            <numerusform>Answers about %n pair</numerusform>
            <numerusform>Answers about %n pairs</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>See all %n rule(s)</source>
        <translation>
            <numerusform>See the rule</numerusform>
            <numerusform>See all %n rules</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Exported %n rule(s).</source>
        <translation>
            <numerusform>Exported %n rule.</numerusform>
            <numerusform>Exported %n rules.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>List its %n relative(s)</source>
        <translation>
            <numerusform>List its %n relative</numerusform>
            <numerusform>List its %n relatives</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n episode(s): %1</source>
        <translation>
            <numerusform>%n episode: %1</numerusform>
            <numerusform>%n episodes: %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Reading the files raised %n notice(s), which the study lists.</source>
        <translation>
            <numerusform>Reading the files raised %n notice, which the study lists.</numerusform>
            <numerusform>Reading the files raised %n notices, which the study lists.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Not shown: %n more design or controllable column(s). The Rules page has them all.</source>
        <translation>
            <numerusform>Not shown: %n more design or controllable column. The Rules page has it.</numerusform>
            <numerusform>Not shown: %n more design or controllable columns. The Rules page has them all.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The strongest %1 of %n single feature(s).</source>
        <translation>
            <numerusform>The strongest %1 of %n single feature.</numerusform>
            <numerusform>The strongest %1 of %n single features.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n more question(s) follow below.</source>
        <translation>
            <numerusform>%n more question follows below.</numerusform>
            <numerusform>%n more questions follow below.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n episode(s) selected: %1</source>
        <translation>
            <numerusform>%n episode selected: %1</numerusform>
            <numerusform>%n episodes selected: %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n second(s) left</source>
        <translation>
            <numerusform>%n second left</numerusform>
            <numerusform>%n seconds left</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n minute(s) left</source>
        <translation>
            <numerusform>%n minute left</numerusform>
            <numerusform>%n minutes left</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n empty file(s) gave no episode: %1.</source>
        <translation>
            <numerusform>%n empty file gave no episode: %1.</numerusform>
            <numerusform>%n empty files gave no episode: %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n cut last line(s) left out: %1.</source>
        <translation>
            <numerusform>%n cut last line left out: %1.</numerusform>
            <numerusform>%n cut last lines left out: %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n row(s) left out for lack of a time, an event or a key, or for too many cells. The first is %1.</source>
        <translation>
            <numerusform>%n row left out for lack of a time, an event or a key, or for too many cells. It is %1.</numerusform>
            <numerusform>%n rows left out for lack of a time, an event or a key, or for too many cells. The first is %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 %n such cell(s) counted as missing.</source>
        <translation>
            <numerusform>%1 %n such cell counted as missing.</numerusform>
            <numerusform>%1 %n such cells counted as missing.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 has several rows for %n key(s): %2.</source>
        <translation>
            <numerusform>%1 has several rows for %n key: %2.</numerusform>
            <numerusform>%1 has several rows for %n keys: %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 has no row for %n key(s) of the episodes: %2.</source>
        <translation>
            <numerusform>%1 has no row for %n key of the episodes: %2.</numerusform>
            <numerusform>%1 has no row for %n keys of the episodes: %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 has %n key(s) that no episode has: %2.</source>
        <translation>
            <numerusform>%1 has %n key that no episode has: %2.</numerusform>
            <numerusform>%1 has %n keys that no episode has: %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The header announces %n row(s), but the file has %1.</source>
        <translation>
            <numerusform>The header announces %n row, but the file has %1.</numerusform>
            <numerusform>The header announces %n rows, but the file has %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Line %1 has %n value(s), and should have %2.</source>
        <translation>
            <numerusform>Line %1 has %n value, and should have %2.</numerusform>
            <numerusform>Line %1 has %n values, and should have %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The map has %n weight(s) for each neuron, and the study has %1. Choose the map&apos;s features by hand first, in the order of its weights.</source>
        <translation>
            <numerusform>The map has %n weight for each neuron, and the study has %1. Choose the map&apos;s features by hand first, in the order of its weights.</numerusform>
            <numerusform>The map has %n weights for each neuron, and the study has %1. Choose the map&apos;s features by hand first, in the order of its weights.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n feature(s)</source>
        <translation>
            <numerusform>%n feature</numerusform>
            <numerusform>%n features</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 is about %2 of the %n episode(s). The others are blank in its columns.</source>
        <translation>
            <numerusform>%1 is about %2 of the %n episode. The others are blank in its columns.</numerusform>
            <numerusform>%1 is about %2 of the %n episodes. The others are blank in its columns.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n notice(s)</source>
        <translation>
            <numerusform>%n notice</numerusform>
            <numerusform>%n notices</numerusform>
        </translation>
    </message>
</context>
</TS>
