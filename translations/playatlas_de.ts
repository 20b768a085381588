<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de" sourcelanguage="en">
<context>
    <name>Tr</name>
    <message>
        <source>A table, a folder of tables or a saved study</source>
        <translation>Eine Tabelle, ein Ordner mit Tabellen oder eine gespeicherte Studie</translation>
    </message>
    <message>
        <source>CSV of column,role; other columns get a guessed role</source>
        <translation>CSV mit column,role; bei übrigen Spalten wird die Rolle erraten</translation>
    </message>
    <message>
        <source>CSV of a,b,QUESTION... with answers A, B, both or neither</source>
        <translation>CSV mit a,b,FRAGE... und den Antworten A, B, both oder neither</translation>
    </message>
    <message>
        <source>For text that is not UTF-8 or marked UTF-16</source>
        <translation>Für Text, der weder UTF-8 noch als UTF-16 gekennzeichnet ist</translation>
    </message>
    <message>
        <source>The sheet of a workbook</source>
        <translation>Das Blatt einer Arbeitsmappe</translation>
    </message>
    <message>
        <source>What stands between cells</source>
        <translation>Das Trennzeichen zwischen Zellen</translation>
    </message>
    <message>
        <source>The decimal mark</source>
        <translation>Das Dezimalzeichen</translation>
    </message>
    <message>
        <source>How to read 01/02/2024</source>
        <translation>Wie 01/02/2024 zu lesen ist</translation>
    </message>
    <message>
        <source>%1 is not a row number.</source>
        <translation>%1 ist keine Zeilennummer.</translation>
    </message>
    <message>
        <source>The row with the column names; 0 for none</source>
        <translation>Die Zeile mit den Spaltennamen; 0 für keine</translation>
    </message>
    <message>
        <source>For a folder: its paths, such as {player}/{level}.csv</source>
        <translation>Bei einem Ordner: seine Pfade, etwa {player}/{level}.csv</translation>
    </message>
    <message>
        <source>Prepare the table as this steps file says</source>
        <translation>Die Tabelle nach dieser Schrittdatei aufbereiten</translation>
    </message>
    <message>
        <source>Add the columns of another table, by key</source>
        <translation>Die Spalten einer anderen Tabelle über Schlüssel hinzufügen</translation>
    </message>
    <message>
        <source>The keys for --join; guessed by default</source>
        <translation>Die Schlüssel für --join; ohne Angabe erraten</translation>
    </message>
    <message>
        <source>%1 is not one of %2.</source>
        <translation>%1 ist keiner dieser Werte: %2.</translation>
    </message>
    <message>
        <source>For a key with several rows in --join</source>
        <translation>Für Schlüssel mit mehreren Zeilen bei --join</translation>
    </message>
    <message>
        <source>Treat this code, such as -1, as missing</source>
        <translation>Diesen Code, etwa -1, als fehlend behandeln</translation>
    </message>
    <message>
        <source>Add a column</source>
        <translation>Eine Spalte hinzufügen</translation>
    </message>
    <message>
        <source>Leave out the episodes where it holds</source>
        <translation>Episoden ausschließen, auf die dies zutrifft</translation>
    </message>
    <message>
        <source>For everything random; the study&apos;s own, or else 1</source>
        <translation>Für alles Zufällige; Standard ist der Seed der Studie, sonst 1</translation>
    </message>
    <message>
        <source>Never changes a result</source>
        <translation>Ändert nie ein Ergebnis</translation>
    </message>
    <message>
        <source>Use this instruction set, such as AVX2, rather than the best</source>
        <translation>Diesen Befehlssatz, etwa AVX2, statt des besten verwenden</translation>
    </message>
    <message>
        <source>Keep the data, settings and results</source>
        <translation>Daten, Einstellungen und Ergebnisse speichern</translation>
    </message>
    <message>
        <source>Print the summary as JSON</source>
        <translation>Die Zusammenfassung als JSON ausgeben</translation>
    </message>
    <message>
        <source>Show the table as it was understood</source>
        <translation>Die Tabelle zeigen, wie sie verstanden wurde</translation>
    </message>
    <message>
        <source>Write the table as it was understood</source>
        <translation>Die Tabelle schreiben, wie sie verstanden wurde</translation>
    </message>
    <message>
        <source>Write the roles, for --roles</source>
        <translation>Die Rollen schreiben, für --roles</translation>
    </message>
    <message>
        <source>Write the steps, roles and words, for --steps</source>
        <translation>Schritte, Rollen und Bezeichnungen schreiben, für --steps</translation>
    </message>
    <message>
        <source>Write the pairs, for --pairs</source>
        <translation>Die Paare schreiben, für --pairs</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>Spalte</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>Rolle</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Art</translation>
    </message>
    <message>
        <source>Missing</source>
        <translation>Fehlend</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>Werte</translation>
    </message>
    <message>
        <source>There are no pairs to write. Give them with --pairs.</source>
        <translation>Es gibt keine Paare zu schreiben. Geben Sie sie mit --pairs an.</translation>
    </message>
    <message>
        <source>Cut game logs into episodes, and measure them</source>
        <translation>Spiel-Logs in Episoden zerlegen und diese vermessen</translation>
    </message>
    <message>
        <source>Files or folders of events</source>
        <translation>Dateien oder Ordner mit Ereignissen</translation>
    </message>
    <message>
        <source>The columns that name an episode</source>
        <translation>Die Spalten, die eine Episode benennen</translation>
    </message>
    <message>
        <source>The column that says what happened</source>
        <translation>Die Spalte, die sagt, was geschah</translation>
    </message>
    <message>
        <source>The column that says when</source>
        <translation>Die Spalte, die sagt, wann es geschah</translation>
    </message>
    <message>
        <source>A recipe, or a study that was made with one</source>
        <translation>Ein Rezept oder eine damit erstellte Studie</translation>
    </message>
    <message>
        <source>Write the episodes</source>
        <translation>Die Episoden schreiben</translation>
    </message>
    <message>
        <source>Write the recipe that was used</source>
        <translation>Das verwendete Rezept schreiben</translation>
    </message>
    <message numerus="yes">
        <source>%n event(s), by %1.</source>
        <translation>
            <numerusform>%n Ereignis, gruppiert nach %1.</numerusform>
            <numerusform>%n Ereignisse, gruppiert nach %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Test a study&apos;s findings on the next playtest</source>
        <translation>Die Befunde einer Studie am nächsten Playtest prüfen</translation>
    </message>
    <message>
        <source>The study with the findings</source>
        <translation>Die Studie mit den Befunden</translation>
    </message>
    <message>
        <source>The new playtest, which the other options are about</source>
        <translation>Der neue Playtest, auf den sich die übrigen Optionen beziehen</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>Vorher</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>Jetzt</translation>
    </message>
    <message>
        <source>Learn what players prefer</source>
        <translation>Lernen, was Spieler bevorzugen</translation>
    </message>
    <message>
        <source>Both unless given</source>
        <translation>Ohne Angabe beide</translation>
    </message>
    <message>
        <source>How player types enter; suggests some if the study has none</source>
        <translation>Wie Spielertypen eingehen; schlägt welche vor, falls die Studie keine hat</translation>
    </message>
    <message>
        <source>Only this question; may be repeated</source>
        <translation>Nur diese Frage; mehrfach möglich</translation>
    </message>
    <message>
        <source>Add the paper&apos;s Tables II and III</source>
        <translation>Die Tabellen II und III des Papers hinzufügen</translation>
    </message>
    <message>
        <source>Derive pairs within each player from these ratings</source>
        <translation>Aus diesen Bewertungen Paare je Spieler ableiten</translation>
    </message>
    <message>
        <source>The same for ranks in which the lowest is best</source>
        <translation>Ebenso für Ränge, bei denen der niedrigste der beste ist</translation>
    </message>
    <message>
        <source>The column with the playing order, or none; found unless given</source>
        <translation>Die Spalte mit der Spielreihenfolge oder none; ohne Angabe automatisch</translation>
    </message>
    <message>
        <source>The column that names the variants, or none; found unless given</source>
        <translation>Die Spalte mit den Varianten oder none; ohne Angabe automatisch</translation>
    </message>
    <message>
        <source>%1 is not a whole number.</source>
        <translation>%1 ist keine ganze Zahl.</translation>
    </message>
    <message>
        <source>%1 is not a number.</source>
        <translation>%1 ist keine Zahl.</translation>
    </message>
    <message>
        <source>%1 Default: %2</source>
        <translation>%1 Standard: %2</translation>
    </message>
    <message>
        <source>The rating %1 is named twice.</source>
        <translation>Die Bewertung %1 ist doppelt angegeben.</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modell</translation>
    </message>
    <message>
        <source>Held-out accuracy</source>
        <translation>Testgenauigkeit</translation>
    </message>
    <message>
        <source>95% interval</source>
        <translation>95&#xa0;%-Intervall</translation>
    </message>
    <message>
        <source>Over the baseline</source>
        <translation>Über der Baseline</translation>
    </message>
    <message>
        <source>Strongest features</source>
        <translation>Stärkste Merkmale</translation>
    </message>
    <message>
        <source>Player types, preferences and experience rules from a playtest. Without a command, opens the window.</source>
        <translation>Spielertypen, Präferenzen und Erlebnisregeln aus einem Playtest. Ohne Befehl öffnet sich das Fenster.</translation>
    </message>
    <message>
        <source>A table or a study to open in the window</source>
        <translation>Eine Tabelle oder Studie, die im Fenster geöffnet wird</translation>
    </message>
    <message>
        <source>Put the command first, before its input and options.</source>
        <translation>Stellen Sie den Befehl an den Anfang, vor Eingabe und Optionen.</translation>
    </message>
    <message>
        <source>There is no display to open the window on. For the commands, which need none, see playatlas --help.</source>
        <translation>Es gibt kein Display, auf dem sich das Fenster öffnen ließe. Die Befehle brauchen keines; siehe playatlas --help.</translation>
    </message>
    <message>
        <source>%1 is not a grid such as 15x40.</source>
        <translation>%1 ist kein Raster wie etwa 15x40.</translation>
    </message>
    <message>
        <source>%1 is neither auto, segments nor a number from 1 to %2.</source>
        <translation>%1 ist weder auto noch segments noch eine Zahl von 1 bis %2.</translation>
    </message>
    <message>
        <source>--types segments cuts it into three to five stable segments.</source>
        <translation>--types segments teilt es in drei bis fünf stabile Segmente.</translation>
    </message>
    <message>
        <source>Train a map of the players and find their types</source>
        <translation>Eine Karte der Spieler trainieren und ihre Typen finden</translation>
    </message>
    <message>
        <source>Use these columns, not those that show clusters</source>
        <translation>Diese Spalten verwenden statt derer, die Cluster zeigen</translation>
    </message>
    <message>
        <source>Use the paper&apos;s forward selection</source>
        <translation>Die Vorwärtsselektion des Papers verwenden</translation>
    </message>
    <message>
        <source>By default 15x25 to 50x82, by the number of episodes</source>
        <translation>Standard: 15x25 bis 50x82, je nach Zahl der Episoden</translation>
    </message>
    <message>
        <source>Do not join opposite edges</source>
        <translation>Gegenüberliegende Ränder nicht verbinden</translation>
    </message>
    <message>
        <source>20 by default</source>
        <translation>Standard: 20</translation>
    </message>
    <message>
        <source>How features are brought to one size</source>
        <translation>Wie Merkmale auf eine gemeinsame Skala gebracht werden</translation>
    </message>
    <message>
        <source>Map each player&apos;s mean, not each episode</source>
        <translation>Den Mittelwert jedes Spielers abbilden statt jeder Episode</translation>
    </message>
    <message>
        <source>Suggest types; auto unless the study has some</source>
        <translation>Typen vorschlagen; auto, sofern die Studie keine hat</translation>
    </message>
    <message>
        <source>Read .wts, .umx, .bm or .cls files</source>
        <translation>.wts-, .umx-, .bm- oder .cls-Dateien lesen</translation>
    </message>
    <message>
        <source>Write each episode&apos;s position and type</source>
        <translation>Position und Typ jeder Episode schreiben</translation>
    </message>
    <message>
        <source>Write PREFIX.wts, .umx, .bm and .cls</source>
        <translation>PREFIX.wts, .umx, .bm und .cls schreiben</translation>
    </message>
    <message>
        <source>The model has %1.</source>
        <translation>Das Modell enthält %1.</translation>
    </message>
    <message numerus="yes">
        <source>%n type(s)</source>
        <translation>
            <numerusform>%n Typ</numerusform>
            <numerusform>%n Typen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n question(s)</source>
        <translation>
            <numerusform>%n Frage</numerusform>
            <numerusform>%n Fragen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n rule(s)</source>
        <translation>
            <numerusform>%n Regel</numerusform>
            <numerusform>%n Regeln</numerusform>
        </translation>
    </message>
    <message>
        <source>Write a study&apos;s model as JSON, for a game to use</source>
        <translation>Das Modell einer Studie als JSON für ein Spiel schreiben</translation>
    </message>
    <message>
        <source>The model</source>
        <translation>Das Modell</translation>
    </message>
    <message>
        <source>Add a model&apos;s types, scores and rules to a table</source>
        <translation>Eine Tabelle um Typen, Scores und Regeln eines Modells ergänzen</translation>
    </message>
    <message>
        <source>What export wrote</source>
        <translation>Die von export geschriebene Datei</translation>
    </message>
    <message>
        <source>The table with the new columns</source>
        <translation>Die Tabelle mit den neuen Spalten</translation>
    </message>
    <message>
        <source>%1 is not a number from %2 to %3.</source>
        <translation>%1 ist keine Zahl von %2 bis %3.</translation>
    </message>
    <message>
        <source>%1 is not a whole number from %2 to %3.</source>
        <translation>%1 ist keine ganze Zahl von %2 bis %3.</translation>
    </message>
    <message>
        <source>Run every analysis that the study lacks, and write a report</source>
        <translation>Alle Analysen ausführen, die der Studie fehlen, und einen Bericht schreiben</translation>
    </message>
    <message>
        <source>The report: .html, .pdf or .xlsx</source>
        <translation>Der Bericht: .html, .pdf oder .xlsx</translation>
    </message>
    <message>
        <source>The title; the file&apos;s name by default</source>
        <translation>Der Titel; Standard ist der Dateiname</translation>
    </message>
    <message>
        <source>Words to open the summary with</source>
        <translation>Einleitende Worte für die Zusammenfassung</translation>
    </message>
    <message>
        <source>For a PDF</source>
        <translation>Für ein PDF</translation>
    </message>
    <message>
        <source>The sections after the summary, in this order</source>
        <translation>Die Abschnitte nach der Zusammenfassung, in dieser Reihenfolge</translation>
    </message>
    <message>
        <source>Wrote %1</source>
        <translation>%1 wurde geschrieben</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <translation>%1&#xa0;%2</translation>
    </message>
    <message>
        <source>By type: %1.</source>
        <translation>Nach Typ: %1.</translation>
    </message>
    <message>
        <source>Experiences that came together:</source>
        <translation>Erlebnisse, die zusammen auftraten:</translation>
    </message>
    <message>
        <source>Mine rules for when each experience arises</source>
        <translation>Regeln dafür suchen, wann welches Erlebnis entsteht</translation>
    </message>
    <message>
        <source>Which rules; experience by default</source>
        <translation>Welche Regeln; Standard: experience</translation>
    </message>
    <message>
        <source>The most conditions in a rule; 0, the default, for no limit</source>
        <translation>Höchstzahl der Bedingungen einer Regel; 0 (Standard) für unbegrenzt</translation>
    </message>
    <message>
        <source>Mine only for this outcome, such as Fun=high</source>
        <translation>Nur zu diesem Ausgang suchen, etwa Fun=high</translation>
    </message>
    <message>
        <source>Mine only these episodes, such as one player type&apos;s</source>
        <translation>Nur in diesen Episoden suchen, etwa denen eines Spielertyps</translation>
    </message>
    <message>
        <source>Cut this column&apos;s bins here</source>
        <translation>Die Stufengrenzen dieser Spalte hier setzen</translation>
    </message>
    <message>
        <source>List the rules without testing them</source>
        <translation>Die Regeln auflisten, ohne sie zu prüfen</translation>
    </message>
    <message>
        <source>Write every rule</source>
        <translation>Alle Regeln schreiben</translation>
    </message>
    <message>
        <source>Write the binned episodes</source>
        <translation>Die Episoden mit ihren Stufen schreiben</translation>
    </message>
    <message>
        <source>Write each experience by each variant</source>
        <translation>Jedes Erlebnis nach Varianten schreiben</translation>
    </message>
    <message>
        <source>Write the test of each single feature</source>
        <translation>Den Test jedes einzelnen Merkmals schreiben</translation>
    </message>
    <message>
        <source>%1 By default %2.</source>
        <translation>%1 Standard: %2.</translation>
    </message>
    <message>
        <source>There is not enough memory for this.</source>
        <translation>Dafür reicht der Arbeitsspeicher nicht aus.</translation>
    </message>
    <message>
        <source>Something unexpected went wrong: %1</source>
        <translation>Ein unerwarteter Fehler ist aufgetreten: %1</translation>
    </message>
    <message>
        <source>Line %1 is not valid JSON: %2.</source>
        <translation>Zeile %1 ist kein gültiges JSON: %2.</translation>
    </message>
    <message>
        <source>it must be %1</source>
        <translation>Es muss %1 lauten</translation>
    </message>
    <message>
        <source>a newer Playatlas wrote this file</source>
        <translation>Diese Datei stammt von einer neueren Playatlas-Version</translation>
    </message>
    <message>
        <source>Field %1: %2.</source>
        <extracomment>%2 is a cause, such as &quot;it is missing&quot;.</extracomment>
        <translation>Feld %1: %2.</translation>
    </message>
    <message>
        <source>it is missing</source>
        <translation>Es fehlt</translation>
    </message>
    <message>
        <source>it must be text in quotation marks</source>
        <translation>Es muss ein Text in Anführungszeichen sein</translation>
    </message>
    <message>
        <source>it must be a list of texts</source>
        <translation>Es muss eine Liste von Texten sein</translation>
    </message>
    <message>
        <source>it must be a list of numbers</source>
        <translation>Es muss eine Liste von Zahlen sein</translation>
    </message>
    <message>
        <source>it must be a number</source>
        <translation>Es muss eine Zahl sein</translation>
    </message>
    <message>
        <source>it must be at least %1</source>
        <translation>Es muss mindestens %1 sein</translation>
    </message>
    <message>
        <source>it must be at most %1</source>
        <translation>Es darf höchstens %1 sein</translation>
    </message>
    <message>
        <source>it must be true or false</source>
        <translation>Es muss true oder false sein</translation>
    </message>
    <message>
        <source>%1 is not one of %2</source>
        <translation>%1 ist keiner dieser Werte: %2</translation>
    </message>
    <message>
        <source>it must be an object in braces</source>
        <translation>Es muss ein Objekt in geschweiften Klammern sein</translation>
    </message>
    <message>
        <source>it must be a list of objects</source>
        <translation>Es muss eine Liste von Objekten sein</translation>
    </message>
    <message>
        <source>there is no such field here; the fields are %1</source>
        <translation>Dieses Feld gibt es hier nicht; möglich sind %1</translation>
    </message>
    <message>
        <source>This processor has no vector target %1. It has %2.</source>
        <translation>Dieser Prozessor hat keinen Vektorbefehlssatz %1. Er bietet %2.</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1&#xa0;%</translation>
    </message>
    <message numerus="yes">
        <source>%n more</source>
        <translation>
            <numerusform>%n weitere</numerusform>
            <numerusform>%n weitere</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 und %2</translation>
    </message>
    <message>
        <source>, </source>
        <translation>, </translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>„%1“</translation>
    </message>
    <message>
        <source>The line ends too early.</source>
        <translation>Die Zeile endet zu früh.</translation>
    </message>
    <message>
        <source>A quotation mark is never closed.</source>
        <translation>Ein Anführungszeichen wird nie geschlossen.</translation>
    </message>
    <message>
        <source>Expected @attribute, but found %1.</source>
        <translation>Erwartet wurde @attribute, gefunden wurde %1.</translation>
    </message>
    <message>
        <source>There is no @data line, so this is not an ARFF file.</source>
        <translation>Es gibt keine @data-Zeile, daher ist dies keine ARFF-Datei.</translation>
    </message>
    <message>
        <source>Attributes of the type %1 cannot be read.</source>
        <translation>Attribute vom Typ %1 können nicht gelesen werden.</translation>
    </message>
    <message numerus="yes">
        <source>The row does not have one value for each of the %n attribute(s).</source>
        <translation>
            <numerusform>Die Zeile hat nicht genau einen Wert für das einzige Attribut.</numerusform>
            <numerusform>Die Zeile hat nicht genau einen Wert für jedes der %n Attribute.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is not the index of an attribute.</source>
        <translation>%1 ist kein Index eines Attributs.</translation>
    </message>
    <message>
        <source>Column %1: %2 counted with the commoner spelling.</source>
        <translation>Spalte %1: %2 der häufigeren Schreibweise zugerechnet.</translation>
    </message>
    <message numerus="yes">
        <source>%n cell(s) such as %1 make this a column of categories.</source>
        <translation>
            <numerusform>Wegen %n Zelle (%1) enthält diese Spalte Kategorien.</numerusform>
            <numerusform>Wegen %n Zellen wie %1 enthält diese Spalte Kategorien.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 is not a number, and counts as missing (%n such cell(s)).</source>
        <translation>
            <numerusform>%1 ist keine Zahl und gilt als fehlend (%n solche Zelle).</numerusform>
            <numerusform>%1 ist keine Zahl und gilt als fehlend (%n solche Zellen).</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 is infinite, and counts as missing (%n such cell(s)).</source>
        <translation>
            <numerusform>%1 ist unendlich und gilt als fehlend (%n solche Zelle).</numerusform>
            <numerusform>%1 ist unendlich und gilt als fehlend (%n solche Zellen).</numerusform>
        </translation>
    </message>
    <message>
        <source>A cell is longer than the limit of 1 MB. Perhaps a quotation mark is never closed.</source>
        <translation>Eine Zelle überschreitet das Limit von 1&#xa0;MB. Vielleicht wird ein Anführungszeichen nie geschlossen.</translation>
    </message>
    <message>
        <source>Row %1: %2</source>
        <translation>Zeile %1: %2</translation>
    </message>
    <message>
        <source>Header line %1, which starts with %, lacks a size.</source>
        <translation>In Kopfzeile %1, die mit % beginnt, fehlt eine Größenangabe.</translation>
    </message>
    <message>
        <source>Line %1 has %2 where a number should be.</source>
        <translation>In Zeile %1 steht %2, wo eine Zahl stehen sollte.</translation>
    </message>
    <message>
        <source>Line %1 has %2 where a whole number from 0 to %3 should be.</source>
        <translation>In Zeile %1 steht %2, wo eine ganze Zahl von 0 bis %3 stehen sollte.</translation>
    </message>
    <message numerus="yes">
        <source>The third and fourth header lines should give the type and the name of each of the %n column(s), and rows should follow.</source>
        <translation>
            <numerusform>Die dritte und die vierte Kopfzeile müssen Typ und Namen der einzigen Spalte angeben, und Datenzeilen müssen folgen.</numerusform>
            <numerusform>Die dritte und die vierte Kopfzeile müssen Typ und Namen jeder der %n Spalten angeben, und Datenzeilen müssen folgen.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 could start with the day or the month. Say which (--dates day-first or month-first).</source>
        <translation>%1 könnte mit dem Tag oder dem Monat beginnen. Geben Sie an, was gilt (--dates day-first oder month-first).</translation>
    </message>
    <message>
        <source>%1 could have decimals or thousands. Say which mark is the decimal one (--decimal point or comma).</source>
        <translation>%1 könnte Nachkommastellen oder Tausender enthalten. Geben Sie das Dezimalzeichen an (--decimal point oder comma).</translation>
    </message>
    <message>
        <source>There are more files than the limit of %1.</source>
        <translation>Die Zahl der Dateien überschreitet das Limit von %1.</translation>
    </message>
    <message>
        <source>There is no table in this folder.</source>
        <translation>In diesem Ordner gibt es keine Tabelle.</translation>
    </message>
    <message>
        <source>No path matches %1. One of them is %2.</source>
        <translation>Kein Pfad passt zu %1. Einer der Pfade lautet %2.</translation>
    </message>
    <message>
        <source>Left out, since their paths do not match: %1.</source>
        <translation>Ausgelassen, da der Pfad nicht passt: %1.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Every file in this folder is empty.</source>
        <translation>Alle Dateien in diesem Ordner sind leer.</translation>
    </message>
    <message>
        <source>Left out, since they are empty: %1.</source>
        <translation>Ausgelassen, da leer: %1.</translation>
    </message>
    <message>
        <source>The table is larger than the limit of %1 cells or %2 MB.</source>
        <translation>Die Tabelle überschreitet das Limit von %1 Zellen oder %2&#xa0;MB.</translation>
    </message>
    <message>
        <source>A cell is longer than the limit of 1 MB.</source>
        <translation>Eine Zelle überschreitet das Limit von 1&#xa0;MB.</translation>
    </message>
    <message>
        <source>There are more columns than the limit of %1.</source>
        <translation>Die Zahl der Spalten überschreitet das Limit von %1.</translation>
    </message>
    <message>
        <source>The text is larger than the limit of %1 MB for a file of this size.</source>
        <translation>Der Text überschreitet das Limit von %1&#xa0;MB für eine Datei dieser Größe.</translation>
    </message>
    <message>
        <source>The file cannot be opened: %1.</source>
        <translation>Die Datei kann nicht geöffnet werden: %1.</translation>
    </message>
    <message>
        <source>The file is cut short or damaged, and cannot be unpacked.</source>
        <translation>Die Datei ist unvollständig oder beschädigt und kann nicht entpackt werden.</translation>
    </message>
    <message>
        <source>There is no encoding called %1.</source>
        <translation>Es gibt keine Kodierung namens %1.</translation>
    </message>
    <message>
        <source>Line %1 is not %2 text. Name the file&apos;s encoding (--encoding), such as windows-1252, or save it as UTF-8.</source>
        <translation>Zeile %1 ist kein %2-Text. Geben Sie die Kodierung der Datei an (--encoding), etwa windows-1252, oder speichern Sie sie als UTF-8.</translation>
    </message>
    <message>
        <source>Line %1 is too long for a table.</source>
        <translation>Zeile %1 ist zu lang für eine Tabelle.</translation>
    </message>
    <message>
        <source>Line %1 holds a zero byte, so this is not a text table. If it is UTF-16, name that encoding (--encoding).</source>
        <translation>Zeile %1 enthält ein Nullbyte, daher ist dies keine Texttabelle. Falls es UTF-16 ist, geben Sie diese Kodierung an (--encoding).</translation>
    </message>
    <message>
        <source>This is not valid JSON, at character %1.</source>
        <translation>Ungültiges JSON bei Zeichen %1.</translation>
    </message>
    <message>
        <source>Values are nested deeper than the limit of %1.</source>
        <translation>Die Verschachtelung überschreitet das Limit von %1 Ebenen.</translation>
    </message>
    <message>
        <source>Expected an object in braces.</source>
        <translation>Erwartet wurde ein Objekt in geschweiften Klammern.</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>Zeile %1: %2</translation>
    </message>
    <message>
        <source>Cannot write %1: %2</source>
        <extracomment>%2 is a cause, such as &quot;its folder does not exist.&quot;</extracomment>
        <translation>%1 kann nicht geschrieben werden: %2</translation>
    </message>
    <message>
        <source>its folder does not exist.</source>
        <translation>Der Ordner existiert nicht.</translation>
    </message>
    <message>
        <source>it is not an ordinary file.</source>
        <translation>Es ist keine gewöhnliche Datei.</translation>
    </message>
    <message>
        <source>this run reads or writes that file already.</source>
        <translation>Dieser Aufruf liest oder schreibt die Datei bereits.</translation>
    </message>
    <message>
        <source>the disk did not take all of it, and may be full.</source>
        <translation>Der Datenträger hat nicht alles aufgenommen und ist vielleicht voll.</translation>
    </message>
    <message>
        <source>The file has a header but no pairs.</source>
        <translation>Die Datei hat eine Kopfzeile, aber keine Paare.</translation>
    </message>
    <message>
        <source>A pairs file needs the columns “a” and “b”, or “preferred” and “other”, but this one has %1.</source>
        <translation>Eine Paardatei braucht die Spalten „a“ und „b“ oder „preferred“ und „other“; diese hat aber %1.</translation>
    </message>
    <message>
        <source>No column holds answers. An answer is A, B, both or neither.</source>
        <translation>Keine Spalte enthält Antworten. Eine Antwort ist A, B, both oder neither.</translation>
    </message>
    <message>
        <source>With a column “question”, only one other column may hold answers.</source>
        <translation>Neben einer Spalte „question“ darf nur eine weitere Spalte Antworten enthalten.</translation>
    </message>
    <message>
        <source>Left out for lack of answers (A, B, both or neither): %1.</source>
        <translation>Ausgelassen, da ohne Antworten (A, B, both oder neither): %1.</translation>
    </message>
    <message>
        <source>Two episodes have the id %1, so a pair cannot name one. Give the role “id” to columns that tell them apart.</source>
        <translation>Zwei Episoden haben die ID %1, daher kann ein Paar keine davon benennen. Geben Sie Spalten, die sie unterscheiden, die Rolle „Episoden-ID“ (id).</translation>
    </message>
    <message>
        <source>no episode has the id %1.</source>
        <translation>Keine Episode hat die ID %1.</translation>
    </message>
    <message>
        <source>%1 Most pairs are like that. Check which column of the table has the role “id”.</source>
        <translation>%1 Das betrifft die meisten Paare. Prüfen Sie, welche Spalte der Tabelle die Rolle „Episoden-ID“ (id) hat.</translation>
    </message>
    <message numerus="yes">
        <source>%1 Left out: %n such pair(s).</source>
        <translation>
            <numerusform>%1 Ausgelassen: %n solches Paar.</numerusform>
            <numerusform>%1 Ausgelassen: %n solche Paare.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 does not say whether A or B was played first.</source>
        <translation>%1 sagt nicht, ob A oder B zuerst gespielt wurde.</translation>
    </message>
    <message>
        <source>%1 is not an answer. Use A, B, both, neither or a blank.</source>
        <translation>%1 ist keine Antwort. Verwenden Sie A, B, both, neither oder eine leere Zelle.</translation>
    </message>
    <message>
        <source>%1 is compared with itself.</source>
        <translation>%1 wird mit sich selbst verglichen.</translation>
    </message>
    <message>
        <source>No player&apos;s ranking matches two of their episodes.</source>
        <translation>Bei keinem Spieler passt die Rangliste zu zwei seiner Episoden.</translation>
    </message>
    <message>
        <source>Left out, since their episodes could not be matched: %1.</source>
        <translation>Ausgelassen, da sich keine Episoden zuordnen ließen: %1.</translation>
    </message>
    <message>
        <source>Each player&apos;s episodes were matched, in the table&apos;s order, to the columns that start with %1.</source>
        <translation>Die Episoden jedes Spielers wurden in der Reihenfolge der Tabelle den Spalten ab %1 zugeordnet.</translation>
    </message>
    <message>
        <source>These look like rankings, but no column names the table&apos;s players.</source>
        <translation>Das sieht nach Ranglisten aus, aber keine Spalte nennt die Spieler der Tabelle.</translation>
    </message>
    <message>
        <source>These look like rankings, but no column of the table names the ranked variants. A pairs file needs the columns “a” and “b”.</source>
        <translation>Das sieht nach Ranglisten aus, aber keine Spalte der Tabelle nennt die gereihten Varianten. Eine Paardatei braucht die Spalten „a“ und „b“.</translation>
    </message>
    <message>
        <source>%1 has several episodes of one variant, so a rank names none of them.</source>
        <translation>%1 hat mehrere Episoden derselben Variante, daher lässt sich ein Rang keiner davon zuordnen.</translation>
    </message>
    <message>
        <source>A roles file needs the header “column,role”, but this one has %1.</source>
        <translation>Eine Rollendatei braucht die Kopfzeile „column,role“; diese hat aber %1.</translation>
    </message>
    <message>
        <source>Row %1 has a role but names no column.</source>
        <translation>Zeile %1 enthält eine Rolle, nennt aber keine Spalte.</translation>
    </message>
    <message>
        <source>Row %1: %2 is not a role. The roles are %3.</source>
        <translation>Zeile %1: %2 ist keine Rolle. Die Rollen sind %3.</translation>
    </message>
    <message>
        <source>Row %1 gives %2 a second role.</source>
        <translation>Zeile %1 gibt der Spalte %2 eine zweite Rolle.</translation>
    </message>
    <message>
        <source>The roles name %1, which the table lacks, and leave out %2, which it has. Correct or remove those names.</source>
        <translation>Die Rollen nennen, was in der Tabelle fehlt (%1), und übergehen, was sie enthält (%2). Korrigieren oder entfernen Sie diese Namen.</translation>
    </message>
    <message>
        <source>The roles name %1, which the table lacks.</source>
        <translation>In den Rollen genannt, aber nicht in der Tabelle: %1.</translation>
    </message>
    <message>
        <source>Row %1 is empty, so it cannot be the header.</source>
        <translation>Zeile %1 ist leer und kann daher nicht die Kopfzeile sein.</translation>
    </message>
    <message>
        <source>The table starts at row %1; what is above it was left out.</source>
        <translation>Die Tabelle beginnt in Zeile %1; was darüber steht, wurde ausgelassen.</translation>
    </message>
    <message>
        <source>Row %1 looks like data, so the columns were numbered. If it is the header, say so (--header-row).</source>
        <translation>Zeile %1 sieht nach Daten aus, daher wurden die Spalten nummeriert. Falls sie die Kopfzeile ist, geben Sie das an (--header-row).</translation>
    </message>
    <message numerus="yes">
        <source>%n row(s) left out for holding a comment, a ruled line or the header again.</source>
        <translation>
            <numerusform>%n Zeile mit Kommentar, Trennlinie oder wiederholter Kopfzeile wurde ausgelassen.</numerusform>
            <numerusform>%n Zeilen mit Kommentar, Trennlinie oder wiederholter Kopfzeile wurden ausgelassen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Row %1 describes the columns, and is not an episode.</source>
        <translation>Zeile %1 beschreibt die Spalten und ist keine Episode.</translation>
    </message>
    <message>
        <source>Row %1 sums up the others, and was left out.</source>
        <translation>Zeile %1 fasst die übrigen zusammen und wurde ausgelassen.</translation>
    </message>
    <message>
        <source>Row %1 has %2 cells, but the header has %3. Put a cell that holds the separator in quotation marks.</source>
        <translation>Zeile %1 hat %2 Zellen, die Kopfzeile aber nur %3. Setzen Sie Zellen, die das Trennzeichen enthalten, in Anführungszeichen.</translation>
    </message>
    <message>
        <source>Row %1 is the first with fewer cells than the header. The cells that such rows lack count as missing.</source>
        <translation>Zeile %1 ist die erste mit weniger Zellen als die Kopfzeile. In solchen Zeilen gelten die übrigen Werte als fehlend.</translation>
    </message>
    <message>
        <source>Another column is called %1, so this one is %2.</source>
        <translation>Eine andere Spalte heißt bereits %1, daher heißt diese %2.</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>Die Datei ist leer.</translation>
    </message>
    <message>
        <source>Row %1, column %2: %3</source>
        <translation>Zeile %1, Spalte %2: %3</translation>
    </message>
    <message>
        <source>This kind of workbook cannot be read. Save it as xlsx or CSV.</source>
        <translation>Diese Art von Arbeitsmappe kann nicht gelesen werden. Speichern Sie sie als xlsx oder CSV.</translation>
    </message>
    <message>
        <source>There is no sheet in this file.</source>
        <translation>Diese Datei enthält kein Blatt.</translation>
    </message>
    <message>
        <source>There is no sheet %1. The workbook has %2.</source>
        <translation>Es gibt kein Blatt %1. Die Arbeitsmappe enthält %2.</translation>
    </message>
    <message>
        <source>Several sheets hold a table. Choose one of %1 (--sheet).</source>
        <translation>Mehrere Blätter enthalten eine Tabelle. Wählen Sie eines davon (--sheet): %1.</translation>
    </message>
    <message>
        <source>This is not an xlsx workbook, or it is damaged or has a password.</source>
        <translation>Dies ist keine xlsx-Arbeitsmappe, oder sie ist beschädigt oder passwortgeschützt.</translation>
    </message>
    <message>
        <source>The workbook unpacks to more than the limit of %1 MB for its size.</source>
        <translation>Entpackt überschreitet die Arbeitsmappe das Limit von %1&#xa0;MB für ihre Größe.</translation>
    </message>
    <message>
        <source>Field “cut.end”: so many episodes overlap that most of them cannot be ending.</source>
        <translation>Feld „cut.end“: So viele Episoden überlappen sich, dass die meisten offenbar nie enden.</translation>
    </message>
    <message>
        <source>Field “cut.start”: no event %1 starts an episode.</source>
        <translation>Feld „cut.start“: Kein Ereignis %1 startet eine Episode.</translation>
    </message>
    <message numerus="yes">
        <source>%n episode(s) had a start but no end, and ran to the last event.</source>
        <translation>
            <numerusform>%n Episode hatte einen Start, aber kein Ende, und lief bis zum letzten Ereignis.</numerusform>
            <numerusform>%n Episoden hatten einen Start, aber kein Ende, und liefen bis zum letzten Ereignis.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n end event(s) came outside an episode, and ended nothing.</source>
        <translation>
            <numerusform>%n Endereignis lag außerhalb einer Episode und beendete nichts.</numerusform>
            <numerusform>%n Endereignisse lagen außerhalb einer Episode und beendeten nichts.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n event(s) came before the one above them, and were put in order of time.</source>
        <translation>
            <numerusform>%n Ereignis lag zeitlich vor seinem Vorgänger und wurde nach der Zeit einsortiert.</numerusform>
            <numerusform>%n Ereignisse lagen zeitlich vor ihrem Vorgänger und wurden nach der Zeit einsortiert.</numerusform>
        </translation>
    </message>
    <message>
        <source>It needs a name that no other column has.</source>
        <translation>Die Messgröße braucht einen Namen, den keine andere Spalte hat.</translation>
    </message>
    <message>
        <source>Field “measures[%1]”, %2: %3</source>
        <translation>Feld „measures[%1]“, %2: %3</translation>
    </message>
    <message>
        <source>%1, row %2</source>
        <translation>%1, Zeile %2</translation>
    </message>
    <message>
        <source>there is no column %1</source>
        <translation>Es gibt keine Spalte %1</translation>
    </message>
    <message>
        <source>Field %1: %2. The log has %3.</source>
        <translation>Feld %1: %2. Das Log enthält %3.</translation>
    </message>
    <message>
        <source>There are more events than the limit of %1.</source>
        <translation>Die Zahl der Ereignisse überschreitet das Limit von %1.</translation>
    </message>
    <message>
        <source>The logs have no events.</source>
        <translation>Die Logs enthalten keine Ereignisse.</translation>
    </message>
    <message>
        <source>Events counted with the commoner spelling: %1.</source>
        <translation>Ereignisse, die der häufigeren Schreibweise zugerechnet wurden: %1.</translation>
    </message>
    <message>
        <source>A pattern for paths applies to folders, and %1 is a file.</source>
        <translation>Ein Pfadmuster gilt für Ordner, %1 ist aber eine Datei.</translation>
    </message>
    <message>
        <source>The logs are empty.</source>
        <translation>Die Logs sind leer.</translation>
    </message>
    <message>
        <source>Field “event”: %1 kinds of event in %2 episodes are too many to count. Check that it names the right column, or set “counts” to false.</source>
        <translation>Feld „event“: %1 Ereignisarten in %2 Episoden sind zu viele zum Zählen. Prüfen Sie, ob es die richtige Spalte nennt, oder setzen Sie „counts“ auf false.</translation>
    </message>
    <message numerus="yes">
        <source>%1: %n start(s) had no end, and lasted until the episode ended.</source>
        <translation>
            <numerusform>%1: %n Start hatte kein Ende und zählte bis zum Ende der Episode.</numerusform>
            <numerusform>%1: %n Starts hatten kein Ende und zählten bis zum Ende der Episode.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 uses the event %2, which never occurs.</source>
        <translation>%1 verwendet das Ereignis %2, das nie vorkommt.</translation>
    </message>
    <message>
        <source>it must use a column</source>
        <translation>Es muss eine Spalte verwenden</translation>
    </message>
    <message>
        <source>cut either by a pause or by start and end events</source>
        <translation>Teilen Sie entweder an Pausen oder an Start- und Endereignissen</translation>
    </message>
    <message>
        <source>it must be one of the columns in “by”</source>
        <translation>Es muss eine der Spalten in „by“ sein</translation>
    </message>
    <message>
        <source>A map needs numbers, but the column %1 holds text or names.</source>
        <translation>Eine Karte braucht Zahlen, die Spalte %1 enthält aber Text oder Namen.</translation>
    </message>
    <message>
        <source>The column %1 has values beyond ±%2, which must be scaled for a map.</source>
        <translation>Die Spalte %1 hat Werte jenseits von ±%2, die für eine Karte skaliert werden müssen.</translation>
    </message>
    <message>
        <source>The values of the column %1 lie too far apart to be scaled.</source>
        <translation>Die Werte der Spalte %1 liegen zu weit auseinander, um skaliert zu werden.</translation>
    </message>
    <message>
        <source>Players do not keep their type: two episodes of one player share it %1 of the time (%2 by chance). These are kinds of episode more than kinds of player.</source>
        <translation>Spieler bleiben nicht bei ihrem Typ: Zwei Episoden eines Spielers haben in %1 der Fälle denselben (per Zufall: %2). Es sind eher Arten von Episoden als Arten von Spielern.</translation>
    </message>
    <message>
        <source>Players mostly keep their type: two episodes of one player share it %1 of the time (%2 by chance).</source>
        <translation>Spieler bleiben meist bei ihrem Typ: Zwei Episoden eines Spielers haben in %1 der Fälle denselben (per Zufall: %2).</translation>
    </message>
    <message numerus="yes">
        <source>The %n segment(s) here are cuts through a continuum, not natural types: players near a border differ little.</source>
        <translation>
            <numerusform>Dieses Segment ist ein Ausschnitt eines Kontinuums, kein natürlicher Typ.</numerusform>
            <numerusform>Diese %n Segmente sind Ausschnitte eines Kontinuums, keine natürlichen Typen: Spieler nahe einer Grenze unterscheiden sich kaum.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The map has %n type(s), drawn or imported.</source>
        <translation>
            <numerusform>Die Karte hat %n gezeichneten oder importierten Typ.</numerusform>
            <numerusform>Die Karte hat %n gezeichnete oder importierte Typen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The map has %n type(s), carried over from an earlier map through their episodes.</source>
        <translation>
            <numerusform>Die Karte hat %n Typ, der über seine Episoden aus einer früheren Karte übernommen wurde.</numerusform>
            <numerusform>Die Karte hat %n Typen, die über ihre Episoden aus einer früheren Karte übernommen wurden.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The map has %n type(s), suggested and then edited.</source>
        <translation>
            <numerusform>Die Karte hat %n Typ, der vorgeschlagen und dann bearbeitet wurde.</numerusform>
            <numerusform>Die Karte hat %n Typen, die vorgeschlagen und dann bearbeitet wurden.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Play falls into %n natural type(s), with few episodes in between.</source>
        <translation>
            <numerusform>Das Spielverhalten bildet %n natürlichen Typ.</numerusform>
            <numerusform>Das Spielverhalten gliedert sich in %n natürliche Typen, mit wenigen Episoden dazwischen.</numerusform>
        </translation>
    </message>
    <message>
        <source>These types merely restate %1, and add little to what the table already says.</source>
        <translation>Diese Typen geben nur %1 wieder und sagen kaum mehr als die Tabelle selbst.</translation>
    </message>
    <message numerus="yes">
        <source>%n episode(s) could not be placed, having no value for any feature of the map.</source>
        <translation>
            <numerusform>%n Episode ließ sich nicht platzieren, da sie für kein Merkmal der Karte einen Wert hat.</numerusform>
            <numerusform>%n Episoden ließen sich nicht platzieren, da sie für kein Merkmal der Karte einen Wert haben.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The map uses the %n feature(s) with cluster structure: %1.</source>
        <translation>
            <numerusform>Die Karte verwendet das einzige Merkmal mit Clusterstruktur: %1.</numerusform>
            <numerusform>Die Karte verwendet die %n Merkmale mit Clusterstruktur: %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>No feature shows cluster structure, so the map uses every usable one: %1.</source>
        <translation>Kein Merkmal zeigt Clusterstruktur, daher verwendet die Karte alle brauchbaren: %1.</translation>
    </message>
    <message numerus="yes">
        <source>The map uses %n chosen feature(s): %1.</source>
        <translation>
            <numerusform>Die Karte verwendet %n gewähltes Merkmal: %1.</numerusform>
            <numerusform>Die Karte verwendet %n gewählte Merkmale: %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Forward selection gave the map %n feature(s): %1.</source>
        <translation>
            <numerusform>Die Vorwärtsselektion ergab %n Merkmal für die Karte: %1.</numerusform>
            <numerusform>Die Vorwärtsselektion ergab %n Merkmale für die Karte: %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The map was imported, and uses %n feature(s): %1.</source>
        <translation>
            <numerusform>Die Karte wurde importiert und verwendet %n Merkmal: %1.</numerusform>
            <numerusform>Die Karte wurde importiert und verwendet %n Merkmale: %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1×%2 toroid</source>
        <translation>%1×%2-Torus</translation>
    </message>
    <message>
        <source>%1×%2 planar map</source>
        <translation>Ebene %1×%2-Karte</translation>
    </message>
    <message>
        <source>%1 with one row a player; quantization error %2, topographic error %3.</source>
        <translation>%1 mit einer Zeile je Spieler; Quantisierungsfehler %2, topografischer Fehler %3.</translation>
    </message>
    <message>
        <source>%1; quantization error %2, topographic error %3.</source>
        <translation>%1; Quantisierungsfehler %2, topografischer Fehler %3.</translation>
    </message>
    <message numerus="yes">
        <source>%n episode(s)</source>
        <translation>
            <numerusform>%n Episode</numerusform>
            <numerusform>%n Episoden</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>%1 (%2) from %3</source>
        <extracomment>Such as &quot;40 episodes (12%) from 9 players&quot;.</extracomment>
        <translation>%1 (%2), %3</translation>
    </message>
    <message numerus="yes">
        <source>%n player(s)</source>
        <translation>
            <numerusform>%n Spieler</numerusform>
            <numerusform>%n Spieler</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n episode(s) on the map</source>
        <translation>
            <numerusform>%n Episode auf der Karte</numerusform>
            <numerusform>%n Episoden auf der Karte</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, all with a type</source>
        <translation>%1, alle mit Typ</translation>
    </message>
    <message>
        <source>%1, %2 without a type</source>
        <translation>%1, %2 ohne Typ</translation>
    </message>
    <message>
        <source>%1; %2 could not be placed</source>
        <translation>%1; %2 nicht platzierbar</translation>
    </message>
    <message>
        <source>No episode has this type.</source>
        <translation>Keine Episode hat diesen Typ.</translation>
    </message>
    <message>
        <source>Most typical: %1.</source>
        <translation>Am typischsten: %1.</translation>
    </message>
    <message>
        <source>A grid of %1×%2 is not possible. Each side needs at least %3 neurons, and a map holds at most %4.</source>
        <translation>Ein Raster von %1×%2 ist nicht möglich. Jede Seite braucht mindestens %3 Neuronen, und eine Karte fasst höchstens %4.</translation>
    </message>
    <message>
        <source>medium %1</source>
        <translation>%1 mittel</translation>
    </message>
    <message>
        <source>no %1</source>
        <translation>ohne %1</translation>
    </message>
    <message>
        <source>high %1</source>
        <translation>%1 hoch</translation>
    </message>
    <message>
        <source>low %1</source>
        <translation>%1 niedrig</translation>
    </message>
    <message>
        <source>Average all round</source>
        <translation>Rundum durchschnittlich</translation>
    </message>
    <message>
        <source>%1, %2 near %3</source>
        <translation>%1, %2 um %3</translation>
    </message>
    <message>
        <source>Everyone</source>
        <translation>Alle</translation>
    </message>
    <message>
        <source>A map trains for 1 to %1 epochs, not %2.</source>
        <translation>Eine Karte wird 1 bis %1 Epochen lang trainiert, nicht %2.</translation>
    </message>
    <message>
        <source>Choose at least one feature for the map.</source>
        <translation>Wählen Sie mindestens ein Merkmal für die Karte.</translation>
    </message>
    <message>
        <source>A map needs a column of numbers with the role “observable”, such as a score, and this table has none.</source>
        <translation>Eine Karte braucht eine Zahlenspalte mit der Rolle „Beobachtbar“ (observable), etwa eine Punktzahl. Diese Tabelle hat keine.</translation>
    </message>
    <message>
        <source>A map takes at most %1 features, and there are %2.</source>
        <translation>Eine Karte fasst höchstens %1 Merkmale, es sind aber %2.</translation>
    </message>
    <message>
        <source>No episode has a value for %1, so there is nothing to map.</source>
        <translation>Keine Episode hat einen Wert für %1, daher gibt es nichts abzubilden.</translation>
    </message>
    <message>
        <source>Choosing features</source>
        <translation>Merkmale werden gewählt</translation>
    </message>
    <message>
        <source>Training the map</source>
        <translation>Karte wird trainiert</translation>
    </message>
    <message>
        <source>A map holds at most %1 weights, one for each neuron and feature. Choose a smaller grid or fewer features.</source>
        <translation>Eine Karte fasst höchstens %1 Gewichte, eines je Neuron und Merkmal. Wählen Sie ein kleineres Raster oder weniger Merkmale.</translation>
    </message>
    <message>
        <source>A map holds at most %1 player types.</source>
        <translation>Eine Karte fasst höchstens %1 Spielertypen.</translation>
    </message>
    <message>
        <source>Type %1</source>
        <translation>Typ %1</translation>
    </message>
    <message>
        <source>A player type needs a name.</source>
        <translation>Ein Spielertyp braucht einen Namen.</translation>
    </message>
    <message>
        <source>Another player type is already called %1. To make them one, merge them.</source>
        <translation>Ein anderer Spielertyp heißt bereits %1. Vereinen Sie beide, wenn sie einer sein sollen.</translation>
    </message>
    <message>
        <source>No episode could be placed on this map, so it shows no types.</source>
        <translation>Auf dieser Karte ließ sich keine Episode platzieren, daher zeigt sie keine Typen.</translation>
    </message>
    <message>
        <source>A map holds 1 to %1 player types.</source>
        <translation>Eine Karte fasst 1 bis %1 Spielertypen.</translation>
    </message>
    <message>
        <source>Looking for player types</source>
        <translation>Spielertypen werden gesucht</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Typ</translation>
    </message>
    <message>
        <source>Episodes</source>
        <translation>Episoden</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Spieler</translation>
    </message>
    <message>
        <source>No type</source>
        <translation>Kein Typ</translation>
    </message>
    <message>
        <source>All episodes</source>
        <translation>Alle Episoden</translation>
    </message>
    <message>
        <source>Values are missing in %1. A missing value counts as the feature&apos;s mean in the training games.</source>
        <translation>In %1 fehlen Werte. Für einen fehlenden Wert gilt der Mittelwert des Merkmals in den Trainingsspielen.</translation>
    </message>
    <message>
        <source>Left out, so that no answer predicts itself: %1.</source>
        <translation>Ausgelassen, damit keine Antwort sich selbst vorhersagt: %1.</translation>
    </message>
    <message>
        <source>Left out for having too many different labels: %1.</source>
        <translation>Ausgelassen wegen zu vieler verschiedener Kategorien: %1.</translation>
    </message>
    <message>
        <source>No feature differs between the compared episodes. Check the roles: only profile, design, controllable and observable columns are used.</source>
        <translation>Kein Merkmal unterscheidet sich zwischen den verglichenen Episoden. Prüfen Sie die Rollen: Verwendet werden nur „Profil“, „Design“, „Steuerbar“ und „Beobachtbar“ (profile, design, controllable, observable).</translation>
    </message>
    <message>
        <source>higher %1</source>
        <translation>höhere Werte bei %1</translation>
    </message>
    <message>
        <source>lower %1</source>
        <translation>niedrigere Werte bei %1</translation>
    </message>
    <message>
        <source>not %1</source>
        <translation>nicht %1</translation>
    </message>
    <message>
        <source>Played later</source>
        <translation>Später gespielt</translation>
    </message>
    <message>
        <source>%1 = %2</source>
        <translation>%1 = %2</translation>
    </message>
    <message>
        <source>%1 +%2</source>
        <translation>%1 +%2</translation>
    </message>
    <message>
        <source>Of two like games, the later one is picked %1 of the time.</source>
        <translation>Von zwei sonst gleichen Spielen wird das spätere in %1 der Fälle gewählt.</translation>
    </message>
    <message>
        <source>Of two like games, the one with %1 higher by %2 is picked %3 of the time.</source>
        <translation>Von zwei sonst gleichen Spielen wird das, bei dem %1 um %2 höher ist, in %3 der Fälle gewählt.</translation>
    </message>
    <message>
        <source>Of two like games, the one whose %1 is %2 is picked %3 of the time.</source>
        <translation>Von zwei sonst gleichen Spielen wird das mit %1 = %2 in %3 der Fälle gewählt.</translation>
    </message>
    <message>
        <source>No feature earned a place in this model.</source>
        <translation>Kein Merkmal hat sich einen Platz in diesem Modell verdient.</translation>
    </message>
    <message>
        <source>These features describe the answers given, and may not hold for anyone else.</source>
        <translation>Diese Merkmale beschreiben die gegebenen Antworten und gelten womöglich für niemanden sonst.</translation>
    </message>
    <message>
        <source>This model does not clearly beat the baseline, so do not act on its features. They may be chance.</source>
        <translation>Dieses Modell schlägt die Baseline nicht klar. Stützen Sie keine Entscheidung auf seine Merkmale: Sie können Zufall sein.</translation>
    </message>
    <message>
        <source>%1 players pick the game with %2.</source>
        <extracomment>%1 is a player type, and %2 a list such as &quot;higher speed and lower damage&quot;.</extracomment>
        <translation>Was beim Spielertyp %1 gewinnt: %2.</translation>
    </message>
    <message>
        <source>Pairs were derived within each player from %1. The episode with the higher value counts as picked.</source>
        <translation>Die Paare wurden je Spieler aus %1 abgeleitet. Die Episode mit dem höheren Wert gilt als gewählt.</translation>
    </message>
    <message>
        <source>Pairs were derived within each player from %1. The episode with the lower value counts as picked.</source>
        <translation>Die Paare wurden je Spieler aus %1 abgeleitet. Die Episode mit dem niedrigeren Wert gilt als gewählt.</translation>
    </message>
    <message>
        <source>Where a player has many episodes, each is compared with a random sample of the others.</source>
        <translation>Hat ein Spieler viele Episoden, wird jede mit einer Zufallsstichprobe der übrigen verglichen.</translation>
    </message>
    <message>
        <source>Preferences are learned from pairs of episodes. Add a pairs file, or give a column of ratings or ranks the role “experience”.</source>
        <translation>Präferenzen werden aus Episodenpaaren gelernt. Fügen Sie eine Paardatei hinzu oder geben Sie einer Spalte mit Bewertungen oder Rängen die Rolle „Erlebnis“ (experience).</translation>
    </message>
    <message>
        <source>Column %1 does not hold the kind of value that the model learned from.</source>
        <translation>Die Spalte %1 enthält nicht die Art von Werten, aus der das Modell gelernt hat.</translation>
    </message>
    <message>
        <source>There is no question %1. The questions are %2.</source>
        <translation>Es gibt keine Frage %1. Vorhandene Fragen: %2.</translation>
    </message>
    <message>
        <source>There are no player types, so the models that use them were left out.</source>
        <translation>Es gibt keine Spielertypen, daher wurden die Modelle ausgelassen, die sie verwenden.</translation>
    </message>
    <message>
        <source>Every chosen model needs player types, and there are none.</source>
        <translation>Alle gewählten Modelle brauchen Spielertypen, es gibt aber keine.</translation>
    </message>
    <message>
        <source>Too few clear answers: %1 picked A or B, and a model needs %2.</source>
        <translation>Zu wenige eindeutige Antworten: A oder B wurde %1-mal gewählt, ein Modell braucht aber %2 Antworten.</translation>
    </message>
    <message>
        <source>%1 answers by %2 features is more than the limit of %3 values. Give some columns the role “ignore”.</source>
        <translation>%1 Antworten mal %2 Merkmale überschreiten das Limit von %3 Werten. Geben Sie einigen Spalten die Rolle „Ignorieren“ (ignore).</translation>
    </message>
    <message>
        <source>No column names the player, so each episode counts as its own. If people answered several times, accuracies may be too high.</source>
        <translation>Keine Spalte nennt den Spieler, daher zählt jede Episode als eigener Spieler. Haben Personen mehrmals geantwortet, können die Genauigkeiten zu hoch sein.</translation>
    </message>
    <message numerus="yes">
        <source>Evolution selected its features on a random sample of %n pair(s).</source>
        <translation>
            <numerusform>Die Evolution hat ihre Merkmale anhand einer Zufallsstichprobe von %n Paar gewählt.</numerusform>
            <numerusform>Die Evolution hat ihre Merkmale anhand einer Zufallsstichprobe von %n Paaren gewählt.</numerusform>
        </translation>
    </message>
    <message>
        <source>Counting answers</source>
        <translation>Antworten werden gezählt</translation>
    </message>
    <message>
        <source>The paper&apos;s tables</source>
        <translation>Die Tabellen des Papers</translation>
    </message>
    <message>
        <source>Pairs cannot be derived from %1, because it does not hold numbers.</source>
        <translation>Aus %1 lassen sich keine Paare ableiten, da die Spalte keine Zahlen enthält.</translation>
    </message>
    <message>
        <source>%1 cannot give the playing order, because it does not hold numbers.</source>
        <translation>%1 kann die Spielreihenfolge nicht angeben, da die Spalte keine Zahlen enthält.</translation>
    </message>
    <message>
        <source>%1 cannot name the variants, because it has more than %2 different values.</source>
        <translation>%1 kann die Varianten nicht benennen, da die Spalte mehr als %2 verschiedene Werte hat.</translation>
    </message>
    <message>
        <source>SLP, selection score</source>
        <translation>SLP, Selektionsscore</translation>
    </message>
    <message>
        <source>SLP+ESOM, selection score</source>
        <translation>SLP+ESOM, Selektionsscore</translation>
    </message>
    <message>
        <source>p-value</source>
        <translation>p-Wert</translation>
    </message>
    <message>
        <source>SLP on types only, selection score</source>
        <translation>SLP nur mit Typen, Selektionsscore</translation>
    </message>
    <message>
        <source>SLP, held-out accuracy</source>
        <translation>SLP, Testgenauigkeit</translation>
    </message>
    <message>
        <source>SLP+ESOM, held-out accuracy</source>
        <translation>SLP+ESOM, Testgenauigkeit</translation>
    </message>
    <message>
        <source>SLP on types only, held-out accuracy</source>
        <translation>SLP nur mit Typen, Testgenauigkeit</translation>
    </message>
    <message>
        <source>&lt;%1</source>
        <translation>&lt;%1</translation>
    </message>
    <message numerus="yes">
        <source>Table II: means of %n selection run(s), cross-validated by pair</source>
        <translation>
            <numerusform>Tabelle II: Mittelwerte aus %n Selektionslauf, kreuzvalidiert nach Paaren</numerusform>
            <numerusform>Tabelle II: Mittelwerte aus %n Selektionsläufen, kreuzvalidiert nach Paaren</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Table III: means of %n selection run(s) on one split, with types from a map that saw no validation game</source>
        <translation>
            <numerusform>Tabelle III: Mittelwerte aus %n Selektionslauf auf einer Aufteilung, mit Typen aus einer Karte, die kein Validierungsspiel gesehen hat</numerusform>
            <numerusform>Tabelle III: Mittelwerte aus %n Selektionsläufen auf einer Aufteilung, mit Typen aus einer Karte, die kein Validierungsspiel gesehen hat</numerusform>
        </translation>
    </message>
    <message>
        <source>A selection score is the highest that selection found, on the folds that it used, and is about 69% even on coin flips. Only the held-out accuracy says how well new players are predicted.</source>
        <translation>Ein Selektionsscore ist der höchste Wert, den die Selektion auf ihren eigenen Folds gefunden hat; selbst bei Münzwürfen liegt er bei etwa 69&#xa0;%. Nur die Testgenauigkeit sagt, wie gut die Vorhersage für neue Spieler ist.</translation>
    </message>
    <message>
        <source>SLP is the single neuron, and ESOM the player types. As in the paper, a tie counts as wrong in selection scores, and the p-value is a t-test over reruns: it measures the luck of the search, not of the players.</source>
        <translation>SLP ist das einzelne Neuron, ESOM steht für die Spielertypen. Wie im Paper zählt ein Gleichstand im Selektionsscore als falsch, und der p-Wert stammt aus einem t-Test über Wiederholungen: Er misst den Zufall der Suche, nicht den der Spielerstichprobe.</translation>
    </message>
    <message>
        <source>There are no player types to add.</source>
        <translation>Es gibt keine Spielertypen, die sich hinzufügen ließen.</translation>
    </message>
    <message>
        <source>No map could be made without the validation games. %1</source>
        <translation>Ohne die Validierungsspiele ließ sich keine Karte erstellen. %1</translation>
    </message>
    <message>
        <source>none</source>
        <translation>keine</translation>
    </message>
    <message>
        <source>%1: %2 against %3</source>
        <translation>%1: %2 gegenüber %3</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Seed</translation>
    </message>
    <message>
        <source>Playing order</source>
        <translation>Spielreihenfolge</translation>
    </message>
    <message>
        <source>Variant</source>
        <translation>Variante</translation>
    </message>
    <message>
        <source>%1 of %2 clear answers (%3)</source>
        <extracomment>Follows &quot;was picked in&quot;. %3 is a share.</extracomment>
        <translation>%1 von %2 eindeutigen Antworten (%3)</translation>
    </message>
    <message>
        <source>%1 of %2 clear answers (%3, likely %4)</source>
        <translation>%1 von %2 eindeutigen Antworten (%3, wahrscheinlich %4)</translation>
    </message>
    <message>
        <source>Predicts choices between new episodes %1 of the time, against %2 for %3.</source>
        <translation>Sagt die Wahl zwischen neuen Episoden in %1 der Fälle richtig voraus; die Baseline (%3) erreicht %2.</translation>
    </message>
    <message>
        <source>Predicts new players&apos; choices %1 of the time, against %2 for %3.</source>
        <extracomment>%3 is a simple rule, such as &quot;always picking the first&quot; or &quot;tossing a coin&quot;.</extracomment>
        <translation>Sagt die Wahl neuer Spieler in %1 der Fälle richtig voraus; die Baseline (%3) erreicht %2.</translation>
    </message>
    <message numerus="yes">
        <source>Each of %n player(s) was predicted by a model that had never seen them.</source>
        <translation>
            <numerusform>Die Vorhersage für %n Spieler stammt von einem Modell, das ihn nie gesehen hatte.</numerusform>
            <numerusform>Für jeden der %n Spieler stammt die Vorhersage von einem Modell, das ihn nie gesehen hatte.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>No player is named, so %n group(s) of episodes that were compared with each other were held out in turn.</source>
        <translation>
            <numerusform>Es sind keine Spieler benannt, daher wurde %n Gruppe miteinander verglichener Episoden zurückgehalten.</numerusform>
            <numerusform>Es sind keine Spieler benannt, daher wurden %n Gruppen miteinander verglichener Episoden reihum zurückgehalten.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Everyone judged the same episodes, so %n rater(s) were held out in turn. The result holds for new people, not for new episodes.</source>
        <translation>
            <numerusform>Alle haben dieselben Episoden beurteilt, daher wurde %n bewertende Person zurückgehalten. Das Ergebnis gilt für neue Personen, nicht für neue Episoden.</numerusform>
            <numerusform>Alle haben dieselben Episoden beurteilt, daher wurden %n bewertende Personen reihum zurückgehalten. Das Ergebnis gilt für neue Personen, nicht für neue Episoden.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The same %n episode(s) were judged again and again, so episodes were held out, and only pairs of two held-out episodes were tested.</source>
        <translation>
            <numerusform>Dieselbe Episode wurde immer wieder beurteilt. Daher wurden Episoden zurückgehalten und nur Paare aus zwei zurückgehaltenen Episoden getestet.</numerusform>
            <numerusform>Dieselben %n Episoden wurden immer wieder beurteilt. Daher wurden Episoden zurückgehalten und nur Paare aus zwei zurückgehaltenen Episoden getestet.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Pairs compare the episodes of %n different player(s), so each pair was tested with both of its players held out.</source>
        <translation>
            <numerusform>Die Paare vergleichen Episoden von %n Spieler, daher wurde dieser beim Test jedes Paars zurückgehalten.</numerusform>
            <numerusform>Die Paare vergleichen Episoden von %n verschiedenen Spielern, daher wurden beim Test jedes Paars beide Spieler zurückgehalten.</numerusform>
        </translation>
    </message>
    <message>
        <source>Sparse</source>
        <translation>Sparsam</translation>
    </message>
    <message>
        <source>Evolution</source>
        <translation>Evolution</translation>
    </message>
    <message>
        <source>Weighs all features at once and keeps the few that earn their place. Quick, and usually the more accurate.</source>
        <translation>Gewichtet alle Merkmale zugleich und behält die wenigen, die sich ihren Platz verdienen. Schnell und meist genauer.</translation>
    </message>
    <message>
        <source>Breeds small neural networks and adds one feature at a time, as in the paper. Slower.</source>
        <translation>Züchtet kleine neuronale Netze und nimmt ein Merkmal nach dem anderen hinzu, wie im Paper. Langsamer.</translation>
    </message>
    <message>
        <source>%1, type as a feature</source>
        <translation>%1, Typ als Merkmal</translation>
    </message>
    <message>
        <source>%1, by type</source>
        <translation>%1, je Typ</translation>
    </message>
    <message>
        <source>%1, types only</source>
        <translation>%1, nur Typen</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 bis %2</translation>
    </message>
    <message>
        <source>%1 points (%2 to %3)</source>
        <extracomment>Percentage points, with their interval.</extracomment>
        <translation>%1 Prozentpunkte (%2 bis %3)</translation>
    </message>
    <message>
        <source>Answers: %1 for A, %2 for B, %3 both and %4 neither.</source>
        <translation>Antworten: %1 für A, %2 für B, %3 für beide und %4 für keines.</translation>
    </message>
    <message>
        <source>%1 won over %2: it was picked in %3.</source>
        <translation>%1 gewann gegen %2: gewählt in %3.</translation>
    </message>
    <message>
        <source>Of the variants, %1 won most clearly: it was picked in %2.</source>
        <translation>Von den Varianten gewann %1 am deutlichsten: gewählt in %2.</translation>
    </message>
    <message>
        <source>No variant clearly won: the leader, %1, was picked in %2.</source>
        <translation>Keine Variante gewann klar. Vorn liegt %1, gewählt in %2.</translation>
    </message>
    <message>
        <source>%1 was played first in %2 of its pairs, so its result cannot be told apart from playing order.</source>
        <translation>Die Variante %1 wurde in %2 ihrer Paare zuerst gespielt, daher lässt sich ihr Ergebnis nicht von der Spielreihenfolge trennen.</translation>
    </message>
    <message>
        <source>The playing order is not known, so its effect could not be checked.</source>
        <translation>Die Spielreihenfolge ist unbekannt, daher ließ sich ihr Einfluss nicht prüfen.</translation>
    </message>
    <message>
        <source>There is no sign that playing order mattered: the earlier game was picked in %1.</source>
        <translation>Nichts deutet auf einen Einfluss der Spielreihenfolge hin: Das frühere Spiel wurde in %1 gewählt.</translation>
    </message>
    <message>
        <source>Playing order mattered: the earlier game was picked in %1.</source>
        <translation>Die Spielreihenfolge hatte Einfluss: Das frühere Spiel wurde in %1 gewählt.</translation>
    </message>
    <message>
        <source>Playing order mattered: the later game was picked in %1.</source>
        <translation>Die Spielreihenfolge hatte Einfluss: Das spätere Spiel wurde in %1 gewählt.</translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation>Wartet</translation>
    </message>
    <message>
        <source>No model</source>
        <translation>Kein Modell</translation>
    </message>
    <message>
        <source>Cannot be checked</source>
        <translation>Nicht prüfbar</translation>
    </message>
    <message>
        <source>Predictable</source>
        <translation>Vorhersagbar</translation>
    </message>
    <message>
        <source>One variant wins</source>
        <translation>Eine Variante gewinnt</translation>
    </message>
    <message>
        <source>Chance</source>
        <translation>Zufall</translation>
    </message>
    <message>
        <source>No model has been learned yet.</source>
        <translation>Es wurde noch kein Modell gelernt.</translation>
    </message>
    <message numerus="yes">
        <source>There is no accuracy: the answers come from %n player(s) or linked group(s), and at least %1 are needed to test on some that a model has not seen.</source>
        <translation>
            <numerusform>Eine Genauigkeit lässt sich nicht angeben: Die Antworten stammen von %n Spieler oder einer verbundenen Gruppe. Mindestens %1 sind nötig, um an solchen zu testen, die ein Modell nicht gesehen hat.</numerusform>
            <numerusform>Eine Genauigkeit lässt sich nicht angeben: Die Antworten stammen von %n Spielern oder verbundenen Gruppen. Mindestens %1 sind nötig, um an solchen zu testen, die ein Modell nicht gesehen hat.</numerusform>
        </translation>
    </message>
    <message>
        <source>Playing order explains most answers: %1 is right %2 of the time, and nothing measured does clearly better.</source>
        <translation>Die Spielreihenfolge erklärt die meisten Antworten: Die Baseline (%1) liegt in %2 der Fälle richtig, und nichts Gemessenes schneidet klar besser ab.</translation>
    </message>
    <message>
        <source>Only playing order matters, a little: %1 is right %2 of the time, and nothing measured does clearly better.</source>
        <translation>Nur die Spielreihenfolge hat etwas Einfluss: Die Baseline (%1) liegt in %2 der Fälle richtig, und nichts Gemessenes schneidet klar besser ab.</translation>
    </message>
    <message>
        <source>Most prefer %1, and nothing measured explains who differs.</source>
        <translation>Die meisten bevorzugen %1; wer davon abweicht, erklärt keines der gemessenen Merkmale.</translation>
    </message>
    <message>
        <source>Not clearly better than a simple rule: right %1 of the time, against %2 for %3. More answers could settle it.</source>
        <translation>Nicht klar besser als eine einfache Regel: in %1 der Fälle richtig; die Baseline (%3) erreicht %2. Mehr Antworten könnten Klarheit bringen.</translation>
    </message>
    <message>
        <source>No better than chance: nothing measured predicts these choices.</source>
        <translation>Nicht besser als der Zufall: Nichts Gemessenes sagt diese Entscheidungen voraus.</translation>
    </message>
    <message>
        <source>always picking the first</source>
        <translation>immer das erste Spiel wählen</translation>
    </message>
    <message>
        <source>always picking the later</source>
        <translation>immer das spätere Spiel wählen</translation>
    </message>
    <message>
        <source>always picking %1</source>
        <translation>immer %1 wählen</translation>
    </message>
    <message>
        <source>tossing a coin</source>
        <translation>Münzwurf</translation>
    </message>
    <message>
        <source>The baseline&apos;s rule is chosen without them too, so it can fall below 50%.</source>
        <translation>Auch die Regel der Baseline wird ohne die zurückgehaltenen Daten gewählt, daher kann sie unter 50&#xa0;% fallen.</translation>
    </message>
    <message>
        <source>One model is narrowly ahead of the baseline, which among several can be luck.</source>
        <translation>Ein Modell liegt knapp vor der Baseline; bei mehreren Modellen kann das Glück sein.</translation>
    </message>
    <message>
        <source>Player types do not clearly help: they change the accuracy by %1.</source>
        <translation>Spielertypen helfen nicht erkennbar: Sie ändern die Genauigkeit um %1.</translation>
    </message>
    <message>
        <source>Player types want different things: they change the accuracy by %1.</source>
        <translation>Die Spielertypen wollen Verschiedenes: Sie ändern die Genauigkeit um %1.</translation>
    </message>
    <message>
        <source>Player types help: they change the accuracy by %1.</source>
        <translation>Spielertypen helfen: Sie ändern die Genauigkeit um %1.</translation>
    </message>
    <message>
        <source>%1 must be between %2 and %3, and is %4.</source>
        <translation>„%1“ muss zwischen %2 und %3 liegen, ist aber %4.</translation>
    </message>
    <message>
        <source>Held-out folds</source>
        <translation>Test-Folds</translation>
    </message>
    <message>
        <source>Population</source>
        <translation>Population</translation>
    </message>
    <message>
        <source>Networks in each generation.</source>
        <translation>Netze je Generation.</translation>
    </message>
    <message>
        <source>Generations</source>
        <translation>Generationen</translation>
    </message>
    <message>
        <source>Generations of networks, counting the random first one.</source>
        <translation>Generationen von Netzen, die zufällige erste mitgezählt.</translation>
    </message>
    <message>
        <source>Crossover rate</source>
        <translation>Crossover-Rate</translation>
    </message>
    <message>
        <source>The share of children that mix the weights of two parents.</source>
        <translation>Der Anteil der Nachkommen, die die Gewichte zweier Eltern mischen.</translation>
    </message>
    <message>
        <source>Mutation rate</source>
        <translation>Mutationsrate</translation>
    </message>
    <message>
        <source>The chance that a child&apos;s weight is changed at random.</source>
        <translation>Die Wahrscheinlichkeit, dass ein Gewicht eines Nachkommen zufällig geändert wird.</translation>
    </message>
    <message>
        <source>Mutation size</source>
        <translation>Mutationsstärke</translation>
    </message>
    <message>
        <source>The standard deviation of a random change.</source>
        <translation>Die Standardabweichung einer zufälligen Änderung.</translation>
    </message>
    <message>
        <source>Weight limit</source>
        <translation>Gewichtslimit</translation>
    </message>
    <message>
        <source>Weights stay between minus and plus this.</source>
        <translation>Der Betrag eines Gewichts bleibt innerhalb dieses Werts.</translation>
    </message>
    <message>
        <source>Steepness, agreeing</source>
        <translation>Steilheit, Treffer</translation>
    </message>
    <message>
        <source>Steepness, disagreeing</source>
        <translation>Steilheit, Fehler</translation>
    </message>
    <message>
        <source>Hidden neurons</source>
        <translation>Verdeckte Neuronen</translation>
    </message>
    <message>
        <source>A hidden layer can learn that the middle of a range is best. The paper has none.</source>
        <translation>Eine verdeckte Schicht kann lernen, dass die Mitte eines Bereichs am besten ist. Das Paper verwendet keine.</translation>
    </message>
    <message>
        <source>Selection folds</source>
        <translation>Selektions-Folds</translation>
    </message>
    <message>
        <source>Networks per fold</source>
        <translation>Netze je Fold</translation>
    </message>
    <message>
        <source>The best of this many networks counts in each selection fold.</source>
        <translation>In jedem Selektions-Fold zählt das beste von so vielen Netzen.</translation>
    </message>
    <message>
        <source>Final networks</source>
        <translation>Finale Netze</translation>
    </message>
    <message>
        <source>The fittest of this many networks on the chosen features is kept.</source>
        <translation>Von so vielen Netzen mit den gewählten Merkmalen wird das fitteste behalten.</translation>
    </message>
    <message>
        <source>Most features</source>
        <translation>Max. Merkmale</translation>
    </message>
    <message>
        <source>Selection stops here, even if more features would help.</source>
        <translation>Hier endet die Selektion, auch wenn weitere Merkmale helfen würden.</translation>
    </message>
    <message>
        <source>Pairs for selection</source>
        <translation>Paare für Selektion</translation>
    </message>
    <message>
        <source>Where there are more pairs, selection uses a random sample of this size.</source>
        <translation>Gibt es mehr Paare, verwendet die Selektion eine Zufallsstichprobe dieser Größe.</translation>
    </message>
    <message>
        <source>Runs for Table II</source>
        <translation>Läufe für Tabelle II</translation>
    </message>
    <message>
        <source>Selection runs behind each cell of the paper&apos;s Table II.</source>
        <translation>Selektionsläufe hinter jeder Zelle von Tabelle II des Papers.</translation>
    </message>
    <message>
        <source>Runs for Table III</source>
        <translation>Läufe für Tabelle III</translation>
    </message>
    <message>
        <source>Selection runs behind each cell of the paper&apos;s Table III.</source>
        <translation>Selektionsläufe hinter jeder Zelle von Tabelle III des Papers.</translation>
    </message>
    <message>
        <source>No model is left to learn. Choose a learner; weights for each player type need the sparse one.</source>
        <translation>Es bleibt kein Modell zu lernen. Wählen Sie ein Lernverfahren; Gewichte je Spielertyp erfordern das sparsame (sparse).</translation>
    </message>
    <message>
        <source>%1 has the answer %2, which is not in the order.</source>
        <translation>%1 enthält die Antwort %2, die in der Reihenfolge fehlt.</translation>
    </message>
    <message>
        <source>The pattern %1 is wrong: %2.</source>
        <translation>Das Muster %1 ist fehlerhaft: %2.</translation>
    </message>
    <message>
        <source>Give a separator and the number of a part, or a pattern.</source>
        <translation>Geben Sie ein Trennzeichen und die Nummer eines Teils an oder ein Muster.</translation>
    </message>
    <message>
        <source>%1 holds words, not numbers. Compare it with one, as in %2 = &quot;%3&quot;.</source>
        <translation>%1 enthält Wörter, keine Zahlen. Vergleichen Sie die Spalte mit einem Wort, etwa %2 = &quot;%3&quot;.</translation>
    </message>
    <message>
        <source>A formula has between 1 and %1 characters.</source>
        <translation>Eine Formel hat 1 bis %1 Zeichen.</translation>
    </message>
    <message>
        <source>There is no function %1. Put a column&apos;s name in square brackets if it has spaces or signs.</source>
        <translation>Es gibt keine Funktion %1. Setzen Sie Spaltennamen mit Leer- oder Sonderzeichen in eckige Klammern.</translation>
    </message>
    <message>
        <source>The formula %1 cannot be understood. Check its brackets and signs, put names with spaces in square brackets, and write decimals with a point.</source>
        <translation>Die Formel %1 ist nicht verständlich. Prüfen Sie Klammern und Operatoren, setzen Sie Namen mit Leerzeichen in eckige Klammern und schreiben Sie Dezimalzahlen mit Punkt.</translation>
    </message>
    <message>
        <source>%1 must hold numbers or dates to mark a stretch of play.</source>
        <translation>%1 muss Zahlen oder Datumsangaben enthalten, um einen Spielabschnitt zu begrenzen.</translation>
    </message>
    <message>
        <source>No key matches. The episodes have %1, and %2 has %3.</source>
        <translation>Kein Schlüssel passt. Die Episoden haben %1; %2 hat %3.</translation>
    </message>
    <message>
        <source>%1 Choose the mean, the first or the last (--repeats).</source>
        <translation>%1 Wählen Sie den Mittelwert, die erste oder die letzte Zeile (--repeats).</translation>
    </message>
    <message>
        <source>Name the columns that tie %1 to the episodes (--on).</source>
        <translation>Nennen Sie die Spalten, die %1 mit den Episoden verknüpfen (--on).</translation>
    </message>
    <message>
        <source>Column %1 has the answer %2, which names none of the variants %3.</source>
        <translation>Die Spalte %1 enthält die Antwort %2, die keine der Varianten %3 nennt.</translation>
    </message>
    <message>
        <source>Each measure needs a name and at least one column.</source>
        <translation>Jede Messgröße braucht einen Namen und mindestens eine Spalte.</translation>
    </message>
    <message>
        <source>Name from 2 to %1 variants, each differently.</source>
        <translation>Nennen Sie 2 bis %1 Varianten mit verschiedenen Namen.</translation>
    </message>
    <message>
        <source>%1 would exclude every episode.</source>
        <translation>%1 würde alle Episoden ausschließen.</translation>
    </message>
    <message>
        <source>Give the new column a name.</source>
        <translation>Geben Sie der neuen Spalte einen Namen.</translation>
    </message>
    <message>
        <source>There is already a column %1.</source>
        <translation>Es gibt bereits eine Spalte %1.</translation>
    </message>
    <message>
        <source>%1 counts as missing.</source>
        <translation>%1 gilt als fehlend.</translation>
    </message>
    <message>
        <source>%1 counts as missing in %2.</source>
        <translation>%1 gilt in %2 als fehlend.</translation>
    </message>
    <message>
        <source>Answers to %1 run from %2 to %3.</source>
        <translation>Die Antworten zu %1 reichen von %2 bis %3.</translation>
    </message>
    <message>
        <source>%1 is %2.</source>
        <translation>%1 wird berechnet als %2.</translation>
    </message>
    <message>
        <source>%1 is a part of %2.</source>
        <translation>%1 ist ein Teil von %2.</translation>
    </message>
    <message>
        <source>%1 groups the values of %2.</source>
        <translation>%1 gruppiert die Werte von %2.</translation>
    </message>
    <message>
        <source>Episodes are excluded where %1.</source>
        <translation>Ausgeschlossen sind Episoden, für die gilt: %1.</translation>
    </message>
    <message>
        <source>%1 is joined by %2.</source>
        <translation>%1 wird über %2 verknüpft.</translation>
    </message>
    <message>
        <source>Each row is split into the variants %1.</source>
        <translation>Jede Zeile wird in die Varianten %1 aufgeteilt.</translation>
    </message>
    <message>
        <source>The column %1 must hold numbers.</source>
        <translation>Die Spalte %1 muss Zahlen enthalten.</translation>
    </message>
    <message>
        <source>up to %1</source>
        <translation>bis %1</translation>
    </message>
    <message>
        <source>after %1</source>
        <translation>nach %1</translation>
    </message>
    <message>
        <source>%1 or above</source>
        <translation>ab %1</translation>
    </message>
    <message>
        <source>over %1</source>
        <translation>über %1</translation>
    </message>
    <message>
        <source>mid</source>
        <translation>mittel</translation>
    </message>
    <message>
        <source> · </source>
        <translation> · </translation>
    </message>
    <message>
        <source>It never varies, so it is in no rule.</source>
        <translation>Der Wert ist immer gleich und kommt daher in keiner Regel vor.</translation>
    </message>
    <message>
        <source>%1 covers %2 or more of the rated episodes, so it is in no rule.</source>
        <translation>%1 trifft auf mindestens %2 der bewerteten Episoden zu und kommt daher in keiner Regel vor.</translation>
    </message>
    <message>
        <source>One bin held over half of the ratings, so the cuts were evened out.</source>
        <translation>Eine Stufe enthielt mehr als die Hälfte der Bewertungen, daher wurden die Grenzen ausgeglichen.</translation>
    </message>
    <message>
        <source>The cuts were set by hand.</source>
        <translation>Die Grenzen wurden von Hand gesetzt.</translation>
    </message>
    <message>
        <source>%1 does not vary among the rated episodes.</source>
        <translation>%1 ist in allen bewerteten Episoden gleich.</translation>
    </message>
    <message>
        <source>%1 (%2, from %3)</source>
        <extracomment>A variant and its result, such as &quot;Cave (3.4, from 9 players)&quot;.</extracomment>
        <translation>%1 (%2; %3)</translation>
    </message>
    <message>
        <source>%1 was most often %2 when %3 was %4, and least often when it was %5.</source>
        <translation>%1 war bei %3 = %4 am häufigsten %2 und bei %5 am seltensten.</translation>
    </message>
    <message>
        <source>%1 was highest when %2 was %3 and lowest when it was %4.</source>
        <translation>%1 war bei %2 = %3 am höchsten und bei %4 am niedrigsten.</translation>
    </message>
    <message numerus="yes">
        <source>Not shown: %n rarer value(s).</source>
        <translation>
            <numerusform>Nicht gezeigt: %n seltenerer Wert.</numerusform>
            <numerusform>Nicht gezeigt: %n seltenere Werte.</numerusform>
        </translation>
    </message>
    <message>
        <source>Testing single features</source>
        <translation>Einzelne Merkmale werden geprüft</translation>
    </message>
    <message>
        <source>Testing rules against shuffled ratings</source>
        <translation>Regeln werden an gemischten Bewertungen geprüft</translation>
    </message>
    <message>
        <source>The focus was chosen on a table with other episodes. Clear it.</source>
        <translation>Der Fokus wurde in einer Tabelle mit anderen Episoden gewählt. Heben Sie ihn auf.</translation>
    </message>
    <message>
        <source>Every experience column is empty. Rules need rated episodes.</source>
        <translation>Alle Erlebnisspalten sind leer. Regeln brauchen bewertete Episoden.</translation>
    </message>
    <message>
        <source>No episode in the focus was rated. Choose others, or clear it.</source>
        <translation>Keine Episode im Fokus wurde bewertet. Wählen Sie andere oder heben Sie ihn auf.</translation>
    </message>
    <message>
        <source>The table has column names but no episodes. Add a row for each fight, level or session.</source>
        <translation>Die Tabelle hat Spaltennamen, aber keine Episoden. Fügen Sie je Kampf, Level oder Sitzung eine Zeile hinzu.</translation>
    </message>
    <message>
        <source>Rules explain what players felt, but no column has the role “experience”. Give that role to a column of ratings.</source>
        <translation>Regeln erklären, was Spieler empfunden haben, aber keine Spalte hat die Rolle „Erlebnis“ (experience). Geben Sie diese Rolle einer Spalte mit Bewertungen.</translation>
    </message>
    <message>
        <source>The columns have %1 different values, too many to mine. Raise the minimum support, or ignore columns such as %2.</source>
        <translation>Die Spalten haben %1 verschiedene Werte, zu viele für die Regelsuche. Erhöhen Sie den minimalen Support oder ignorieren Sie Spalten wie %2.</translation>
    </message>
    <message>
        <source>The columns %1 are near-copies; ignoring all but one of them would help.</source>
        <translation>Die Spalten %1 sind fast identisch; es würde helfen, alle bis auf eine zu ignorieren.</translation>
    </message>
    <message>
        <source>These settings give more than %1 rules, which is the limit.</source>
        <translation>Diese Einstellungen überschreiten das Limit von %1 Regeln.</translation>
    </message>
    <message>
        <source>These settings give too many rules to search: the limit is %1 rules, from %2 combinations of conditions.</source>
        <translation>Diese Einstellungen ergeben zu viele Regeln für die Suche: Das Limit liegt bei %1 Regeln aus %2 Kombinationen von Bedingungen.</translation>
    </message>
    <message>
        <source>Raise the minimum support above %1, or choose another template.</source>
        <translation>Erhöhen Sie den minimalen Support auf mehr als %1 oder wählen Sie eine andere Vorlage.</translation>
    </message>
    <message numerus="yes">
        <source>Raise the minimum support above %1, or limit the length to %n condition(s).</source>
        <translation>
            <numerusform>Erhöhen Sie den minimalen Support auf mehr als %1 oder begrenzen Sie die Länge auf %n Bedingung.</numerusform>
            <numerusform>Erhöhen Sie den minimalen Support auf mehr als %1 oder begrenzen Sie die Länge auf %n Bedingungen.</numerusform>
        </translation>
    </message>
    <message>
        <source>There is no outcome %1 to focus on. There are %2.</source>
        <translation>Es gibt keinen Ausgang %1, auf den sich die Suche richten ließe. Zur Wahl: %2.</translation>
    </message>
    <message>
        <source>Mining rules</source>
        <translation>Regeln werden gesucht</translation>
    </message>
    <message>
        <source> &amp; </source>
        <translation> &amp; </translation>
    </message>
    <message numerus="yes">
        <source>, from %n player(s)</source>
        <translation>
            <numerusform>, %n Spieler</numerusform>
            <numerusform>, %n Spieler</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 → %2</source>
        <translation>%1 → %2</translation>
    </message>
    <message>
        <source>When %1, %2 in %3 of %4 episodes%5 (%6, against %7 overall).</source>
        <extracomment>%1 and %2 list conditions and outcomes, each &quot;%1 was %2&quot;. %5 is &quot;, from 9 players&quot; or empty.</extracomment>
        <translation>Bei %1 war %2 in %3 von %4 Episoden (%6 gegenüber %7 insgesamt%5).</translation>
    </message>
    <message>
        <source>%1 was more often %2 when %3</source>
        <translation>Bei %3 war %1 häufiger %2</translation>
    </message>
    <message>
        <source>%1 was less often %2 when %3</source>
        <translation>Bei %3 war %1 seltener %2</translation>
    </message>
    <message>
        <source>%1 tended towards %2 when %3</source>
        <translation>Bei %3 tendierte %1 zu %2</translation>
    </message>
    <message>
        <source>%1 tended to be higher when %2</source>
        <translation>Bei %2 war %1 tendenziell höher</translation>
    </message>
    <message>
        <source>%1 tended to be lower when %2</source>
        <translation>Bei %2 war %1 tendenziell niedriger</translation>
    </message>
    <message>
        <source>%1, once differences between players are allowed for (%2).</source>
        <extracomment>%1 is a clause such as &quot;Fun tended to be higher when ...&quot;, and %2 counts episodes.</extracomment>
        <translation>%1, wenn man Unterschiede zwischen Spielern herausrechnet (%2).</translation>
    </message>
    <message>
        <source>%1 on average</source>
        <translation>im Mittel %1</translation>
    </message>
    <message>
        <source>%1: %2, against %3 otherwise (%4).</source>
        <extracomment>%1 is a clause such as &quot;Fun tended to be higher when ...&quot;, and %4 counts episodes.</extracomment>
        <translation>%1: %2 gegenüber sonst %3 (%4).</translation>
    </message>
    <message>
        <source>%1: %2, against %3 when it was %4 (%5).</source>
        <extracomment>%1 is such a clause too, %4 a range such as &quot;up to 3&quot;, and %5 counts episodes.</extracomment>
        <translation>%1: %2 gegenüber %3 beim Wert %4 (%5).</translation>
    </message>
    <message>
        <source>It overlaps with %1.</source>
        <translation>Das überschneidet sich mit %1.</translation>
    </message>
    <message>
        <source>The episodes in which %1 are exactly those in which %2, so %3 cannot be told apart.</source>
        <translation>Die Episoden mit %1 sind genau die mit %2, daher lassen sich %3 nicht auseinanderhalten.</translation>
    </message>
    <message numerus="yes">
        <source>%1 Stands for %n similar result(s), on %2.</source>
        <translation>
            <numerusform>%1 Steht für %n ähnliches Ergebnis zu %2.</numerusform>
            <numerusform>%1 Steht für %n ähnliche Ergebnisse zu %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>There is no player column, so every episode counts as its own player. If people played more than once, the evidence is overstated.</source>
        <translation>Es gibt keine Spielerspalte, daher zählt jede Episode als eigener Spieler. Haben Personen mehrmals gespielt, wird die Evidenz überschätzt.</translation>
    </message>
    <message numerus="yes">
        <source>The ratings come from %n player(s), so even a supported finding may not hold for other people.</source>
        <translation>
            <numerusform>Die Bewertungen stammen von %n Spieler, daher gilt selbst ein belegter Befund womöglich nicht für andere Personen.</numerusform>
            <numerusform>Die Bewertungen stammen von %n Spielern, daher gilt selbst ein belegter Befund womöglich nicht für andere Personen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>With %n player(s) there are too few to support any but a very large difference between players, such as by %1.</source>
        <translation>
            <numerusform>Mit %n Spieler lassen sich nur sehr große Unterschiede zwischen Spielern belegen, etwa nach %1.</numerusform>
            <numerusform>Mit %n Spielern lassen sich nur sehr große Unterschiede zwischen Spielern belegen, etwa nach %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Consecutive episodes often share their ratings, so each such stretch counts once: %1 has %2 stretches in %3 episodes.</source>
        <translation>Aufeinanderfolgende Episoden haben oft dieselben Bewertungen, daher zählt jeder solche Abschnitt nur einmal: %1 hat %2 Abschnitte in %3 Episoden.</translation>
    </message>
    <message>
        <source>Untested</source>
        <translation>Ungeprüft</translation>
    </message>
    <message>
        <source>Supported</source>
        <translation>Belegt</translation>
    </message>
    <message>
        <source>Unconfirmed</source>
        <translation>Unbelegt</translation>
    </message>
    <message>
        <source>Not tested against chance.</source>
        <translation>Nicht gegen den Zufall geprüft.</translation>
    </message>
    <message>
        <source>Supported (p-value %1).</source>
        <translation>Belegt (p-Wert %1).</translation>
    </message>
    <message>
        <source>Unconfirmed: chance could have given it (p-value %1).</source>
        <translation>Unbelegt: Es könnte Zufall sein (p-Wert %1).</translation>
    </message>
    <message>
        <source>How often chance alone would give any result this strong in a study like this one. At 0.05 or less it counts as supported.</source>
        <translation>Wie oft der Zufall allein in einer Studie wie dieser irgendein so starkes Ergebnis liefern würde. Bei 0,05 oder weniger gilt es als belegt.</translation>
    </message>
    <message>
        <source>A rule is redundant if some of its conditions alone are at least as often right.</source>
        <translation>Eine Regel ist redundant, wenn schon ein Teil ihrer Bedingungen mindestens ebenso oft richtig liegt.</translation>
    </message>
    <message>
        <source>Ratings are shuffled between players and mined again, many times. A rule is supported if chance gives any rule as strong in at most 5% of studies.</source>
        <translation>Die Bewertungen werden viele Male zwischen den Spielern gemischt und erneut durchsucht. Eine Regel ist belegt, wenn der Zufall in höchstens 5&#xa0;% der Studien irgendeine ebenso starke Regel liefert.</translation>
    </message>
    <message>
        <source>No outcome occurs in %1 of the episodes, so there is no rule. Lower the minimum support.</source>
        <translation>Kein Ausgang kommt in %1 der Episoden vor, daher gibt es keine Regel. Senken Sie den minimalen Support.</translation>
    </message>
    <message>
        <source>No rule meets the thresholds. Try a support under %1, a confidence under %2, or a wider template.</source>
        <translation>Keine Regel erreicht die Schwellenwerte. Versuchen Sie einen Support unter %1, eine Konfidenz unter %2 oder eine weiter gefasste Vorlage.</translation>
    </message>
    <message numerus="yes">
        <source>%n rule(s) from %1</source>
        <translation>
            <numerusform>%n Regel aus %1</numerusform>
            <numerusform>%n Regeln aus %1</numerusform>
        </translation>
    </message>
    <message>
        <source>%1.</source>
        <translation>%1.</translation>
    </message>
    <message>
        <source>%1; chance could have given any of them.</source>
        <translation>%1; jede davon könnte Zufall sein.</translation>
    </message>
    <message>
        <source>%1; %2 supported.</source>
        <translation>%1; %2 belegt.</translation>
    </message>
    <message>
        <source>With these settings, no finding about the game or its players is supported.</source>
        <translation>Mit diesen Einstellungen ist kein Befund über das Spiel oder seine Spieler belegt.</translation>
    </message>
    <message>
        <source>Nothing is supported: chance could have given every association in this study.</source>
        <translation>Nichts ist belegt: Jeder Zusammenhang in dieser Studie könnte Zufall sein.</translation>
    </message>
    <message>
        <source>These went together more than chance explains. Whether one causes the other takes a playtest to tell.</source>
        <translation>Diese Zusammenhänge sind stärker, als der Zufall erklärt. Ob das eine das andere verursacht, kann erst ein Playtest zeigen.</translation>
    </message>
    <message>
        <source>%1 These are the strongest, as leads to test with more players.</source>
        <translation>%1 Dies sind die stärksten Spuren, die sich mit mehr Spielern prüfen lassen.</translation>
    </message>
    <message>
        <source>Contextual</source>
        <translation>Kontextuell</translation>
    </message>
    <message>
        <source>A condition is another rating: which experiences come together.</source>
        <translation>Eine Bedingung ist eine andere Bewertung: welche Erlebnisse zusammen auftreten.</translation>
    </message>
    <message>
        <source>Adaptive</source>
        <translation>Adaptiv</translation>
    </message>
    <message>
        <source>A condition is something observed in play, which a game could react to.</source>
        <translation>Eine Bedingung ist etwas beim Spielen Beobachtetes, auf das ein Spiel reagieren könnte.</translation>
    </message>
    <message>
        <source>Dynamic</source>
        <translation>Dynamisch</translation>
    </message>
    <message>
        <source>A condition is something that the game controls during play.</source>
        <translation>Eine Bedingung ist etwas, das das Spiel zur Laufzeit steuert.</translation>
    </message>
    <message>
        <source>Static</source>
        <translation>Statisch</translation>
    </message>
    <message>
        <source>Every condition is known beforehand: the design or the player&apos;s profile.</source>
        <translation>Alle Bedingungen sind vorab bekannt: das Design oder das Profil des Spielers.</translation>
    </message>
    <message>
        <source>Other</source>
        <translation>Sonstige</translation>
    </message>
    <message>
        <source>The outcome is not a single experience.</source>
        <translation>Der Ausgang ist kein einzelnes Erlebnis.</translation>
    </message>
    <message>
        <source>General</source>
        <translation>Allgemein</translation>
    </message>
    <message>
        <source>Any conditions, with any one or more values as the outcome.</source>
        <translation>Beliebige Bedingungen, mit einem oder mehreren beliebigen Werten als Ausgang.</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Klasse</translation>
    </message>
    <message>
        <source>Any conditions, with any one value as the outcome.</source>
        <translation>Beliebige Bedingungen, mit einem beliebigen Wert als Ausgang.</translation>
    </message>
    <message>
        <source>Experience</source>
        <translation>Erlebnis</translation>
    </message>
    <message>
        <source>Any conditions, with an experience as the outcome.</source>
        <translation>Beliebige Bedingungen, mit einem Erlebnis als Ausgang.</translation>
    </message>
    <message>
        <source>Observable</source>
        <translation>Beobachtbar</translation>
    </message>
    <message>
        <source>No condition is a rating, so the game can check them all by itself.</source>
        <translation>Keine Bedingung ist eine Bewertung, das Spiel kann also alle selbst prüfen.</translation>
    </message>
    <message>
        <source>Content</source>
        <translation>Inhalt</translation>
    </message>
    <message>
        <source>Every condition is known beforehand or controlled by the game.</source>
        <translation>Alle Bedingungen sind vorab bekannt oder werden vom Spiel gesteuert.</translation>
    </message>
    <message>
        <source>Support</source>
        <translation>Support</translation>
    </message>
    <message>
        <source>The share of rated episodes with both the conditions and the outcome.</source>
        <translation>Der Anteil der bewerteten Episoden, auf die Bedingungen und Ausgang zutreffen.</translation>
    </message>
    <message>
        <source>Confidence</source>
        <translation>Konfidenz</translation>
    </message>
    <message>
        <source>Of the episodes that meet the conditions, the share with the outcome.</source>
        <translation>Der Anteil mit diesem Ausgang unter den Episoden, die die Bedingungen erfüllen.</translation>
    </message>
    <message>
        <source>Lift</source>
        <translation>Lift</translation>
    </message>
    <message>
        <source>How many times as common the outcome is under the conditions as overall.</source>
        <translation>Um welchen Faktor der Ausgang unter den Bedingungen häufiger ist als insgesamt.</translation>
    </message>
    <message>
        <source>Conviction</source>
        <translation>Conviction</translation>
    </message>
    <message>
        <source>How many times as often the rule would be wrong if it were mere chance.</source>
        <translation>Um welchen Faktor die Regel häufiger falsch läge, wenn sie bloßer Zufall wäre.</translation>
    </message>
    <message>
        <source>Leverage</source>
        <translation>Leverage</translation>
    </message>
    <message>
        <source>The share of episodes that the rule covers beyond what chance would give.</source>
        <translation>Der Anteil der Episoden, den die Regel über das zufällig Erwartbare hinaus abdeckt.</translation>
    </message>
    <message>
        <source>The minimum %1 must be from %2 to %3, not %4.</source>
        <translation>Das Minimum für %1 muss zwischen %2 und %3 liegen, nicht bei %4.</translation>
    </message>
    <message>
        <source>The cuts of %1 must be one number, or two in rising order.</source>
        <translation>Die Grenzen von %1 müssen eine Zahl oder zwei aufsteigende Zahlen sein.</translation>
    </message>
    <message>
        <source>(missing)</source>
        <translation>(fehlend)</translation>
    </message>
    <message numerus="yes">
        <source>it must hold %n number(s)</source>
        <translation>
            <numerusform>Es muss %n Zahl enthalten</numerusform>
            <numerusform>Es muss %n Zahlen enthalten</numerusform>
        </translation>
    </message>
    <message>
        <source>a map has at least one feature, and at most %1 neurons</source>
        <translation>Eine Karte hat mindestens ein Merkmal und höchstens %1 Neuronen</translation>
    </message>
    <message>
        <source>%1 is not the index of a type</source>
        <translation>%1 ist kein Index eines Typs</translation>
    </message>
    <message>
        <source>it must list the map&apos;s types, in their order</source>
        <translation>Es muss die Typen der Karte in ihrer Reihenfolge auflisten</translation>
    </message>
    <message>
        <source>with one cut it is low or high, and with two it may also be mid</source>
        <translation>Bei einer Grenze ist es low oder high, bei zweien auch mid</translation>
    </message>
    <message>
        <source>Run %1</source>
        <translation>Lauf %1</translation>
    </message>
    <message>
        <source>it must have one entry for each of the values</source>
        <translation>Es muss für jeden der Werte einen Eintrag haben</translation>
    </message>
    <message>
        <source>A part of the study is larger than the limit of 4 GB.</source>
        <translation>Ein Teil der Studie überschreitet das Limit von 4&#xa0;GB.</translation>
    </message>
    <message>
        <source>This is not a Playatlas study.</source>
        <translation>Dies ist keine Playatlas-Studie.</translation>
    </message>
    <message>
        <source>The study is cut short, and cannot be opened.</source>
        <translation>Die Studie ist unvollständig und kann nicht geöffnet werden.</translation>
    </message>
    <message>
        <source>The study could not be written in full. The disk may be full.</source>
        <translation>Die Studie konnte nicht vollständig geschrieben werden. Vielleicht ist der Datenträger voll.</translation>
    </message>
    <message>
        <source>The study is damaged, and cannot be opened.</source>
        <translation>Die Studie ist beschädigt und kann nicht geöffnet werden.</translation>
    </message>
    <message>
        <source>A newer Playatlas saved this study. Update Playatlas to open it.</source>
        <translation>Diese Studie stammt von einer neueren Playatlas-Version. Aktualisieren Sie Playatlas, um sie zu öffnen.</translation>
    </message>
    <message>
        <source>high</source>
        <translation>hoch</translation>
    </message>
    <message>
        <source>low</source>
        <translation>niedrig</translation>
    </message>
    <message>
        <source>There is no column %1. The table has %2.</source>
        <translation>Es gibt keine Spalte %1. Die Tabelle enthält %2.</translation>
    </message>
    <message>
        <source>Player types</source>
        <translation>Spielertypen</translation>
    </message>
    <message>
        <source>Preferences</source>
        <translation>Präferenzen</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Regeln</translation>
    </message>
    <message>
        <source>%1: the result is out of date. Run it again first.</source>
        <translation>%1: Das Ergebnis ist veraltet. Führen Sie die Analyse zuerst erneut aus.</translation>
    </message>
    <message>
        <source>No row can match %1. %2</source>
        <translation>Keine Zeile kann %1 erfüllen. %2</translation>
    </message>
    <message>
        <source>The study has no types, preferences or rules yet.</source>
        <translation>Die Studie hat noch keine Typen, Präferenzen oder Regeln.</translation>
    </message>
    <message>
        <source>The table has no column %1, so each row counts as its own player.</source>
        <translation>Die Tabelle hat keine Spalte %1, daher zählt jede Zeile als eigener Spieler.</translation>
    </message>
    <message>
        <source>always %1</source>
        <translation>immer %1</translation>
    </message>
    <message>
        <source>%1 to %2, mean %3</source>
        <translation>%1 bis %2, im Mittel %3</translation>
    </message>
    <message numerus="yes">
        <source>%n value(s): %1</source>
        <translation>
            <numerusform>%n Wert: %1</numerusform>
            <numerusform>%n Werte: %1</numerusform>
        </translation>
    </message>
    <message>
        <source>, …</source>
        <translation>, …</translation>
    </message>
    <message numerus="yes">
        <source>%1 from %n player(s).</source>
        <translation>
            <numerusform>%1 von %n Spieler.</numerusform>
            <numerusform>%1 von %n Spielern.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, each counted as its own player.</source>
        <translation>%1; jede zählt als eigener Spieler.</translation>
    </message>
    <message numerus="yes">
        <source>%1, compared on %n question(s).</source>
        <translation>
            <numerusform>%1, verglichen anhand von %n Frage.</numerusform>
            <numerusform>%1, verglichen anhand von %n Fragen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n pair(s)</source>
        <translation>
            <numerusform>%n Paar</numerusform>
            <numerusform>%n Paare</numerusform>
        </translation>
    </message>
    <message>
        <source>Lantern Deep (simulated)</source>
        <translation>Lantern Deep (simuliert)</translation>
    </message>
    <message>
        <source>It is for a grid of %1×%2, and the map is %3×%4. Import its .wts file too.</source>
        <translation>Die Datei gehört zu einem Raster von %1×%2, die Karte hat aber %3×%4. Importieren Sie auch die zugehörige .wts-Datei.</translation>
    </message>
    <message>
        <source>Line %1 is about episode %2, which the table does not have.</source>
        <translation>Zeile %1 betrifft Episode %2, die in der Tabelle fehlt.</translation>
    </message>
    <message>
        <source>Class %1</source>
        <translation>Klasse %1</translation>
    </message>
    <message>
        <source>A map is imported from .wts, .umx, .bm and .cls files.</source>
        <translation>Eine Karte wird aus .wts-, .umx-, .bm- und .cls-Dateien importiert.</translation>
    </message>
    <message>
        <source>It needs a map. Train one first, or import a .wts file too.</source>
        <translation>Dafür ist eine Karte nötig. Trainieren Sie zuerst eine oder importieren Sie auch eine .wts-Datei.</translation>
    </message>
    <message>
        <source>The types were carried over to the new map, and every episode kept its type.</source>
        <translation>Die Typen wurden auf die neue Karte übertragen, und jede Episode hat ihren Typ behalten.</translation>
    </message>
    <message numerus="yes">
        <source>The types were carried over to the new map. %n episode(s) changed type, by landing among episodes of another.</source>
        <translation>
            <numerusform>Die Typen wurden auf die neue Karte übertragen. %n Episode hat den Typ gewechselt, weil sie zwischen Episoden eines anderen gelandet ist.</numerusform>
            <numerusform>Die Typen wurden auf die neue Karte übertragen. %n Episoden haben den Typ gewechselt, weil sie zwischen Episoden eines anderen gelandet sind.</numerusform>
        </translation>
    </message>
    <message>
        <source>No place was left for %1, which can be drawn again.</source>
        <translation>Für %1 blieb kein Platz. Zeichnen Sie bei Bedarf neu.</translation>
    </message>
    <message>
        <source>The study has no player types yet.</source>
        <translation>Die Studie hat noch keine Spielertypen.</translation>
    </message>
    <message>
        <source>The new playtest has no clear answer to it.</source>
        <translation>Der neue Playtest enthält dazu keine eindeutige Antwort.</translation>
    </message>
    <message>
        <source>No rated episode of the new playtest meets its conditions.</source>
        <translation>Keine bewertete Episode des neuen Playtests erfüllt die Bedingungen.</translation>
    </message>
    <message>
        <source>Of %1: %2.</source>
        <extracomment>Such as &quot;Of 3 rules: 2 held up and 1 unclear.&quot;</extracomment>
        <translation>%1: %2.</translation>
    </message>
    <message>
        <source>The new playtest has no episodes.</source>
        <translation>Der neue Playtest hat keine Episoden.</translation>
    </message>
    <message>
        <source>Not tested</source>
        <translation>Nicht geprüft</translation>
    </message>
    <message>
        <source>Unclear</source>
        <translation>Unklar</translation>
    </message>
    <message>
        <source>Held up</source>
        <translation>Bestätigt</translation>
    </message>
    <message>
        <source>Did not hold</source>
        <translation>Nicht bestätigt</translation>
    </message>
    <message numerus="yes">
        <source>The findings were tested on %1: %2 from %n player(s).</source>
        <translation>
            <numerusform>Die Befunde wurden an %1 geprüft: %2 von %n Spieler.</numerusform>
            <numerusform>Die Befunde wurden an %1 geprüft: %2 von %n Spielern.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n player name(s) also occur in the first playtest. If those are the same people, this is an easier test than new players would be.</source>
        <translation>
            <numerusform>%n Spielername kommt auch im ersten Playtest vor. Ist das dieselbe Person, ist die Prüfung leichter als mit neuen Spielern.</numerusform>
            <numerusform>%n Spielernamen kommen auch im ersten Playtest vor. Sind das dieselben Personen, ist die Prüfung leichter als mit neuen Spielern.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 from %2 to %3</source>
        <translation>%1 von %2 auf %3</translation>
    </message>
    <message>
        <source>No type&apos;s share moved by more than chance would explain.</source>
        <translation>Bei keinem Typ hat sich der Anteil stärker verschoben, als der Zufall erklären würde.</translation>
    </message>
    <message>
        <source>The types&apos; shares moved: %1.</source>
        <translation>Die Anteile der Typen haben sich verschoben: %1.</translation>
    </message>
    <message numerus="yes">
        <source>%n preference model(s)</source>
        <translation>
            <numerusform>%n Präferenzmodell</numerusform>
            <numerusform>%n Präferenzmodelle</numerusform>
        </translation>
    </message>
    <message>
        <source>This study was not made from logs, so it has no recipe.</source>
        <translation>Diese Studie wurde nicht aus Logs erstellt und hat daher kein Rezept.</translation>
    </message>
    <message>
        <source>Reading the logs</source>
        <translation>Logs werden gelesen</translation>
    </message>
    <message>
        <source>Cutting and measuring episodes</source>
        <translation>Episoden werden gebildet und vermessen</translation>
    </message>
    <message>
        <source>The steps join %1, which is not beside the table. Name it with --join.</source>
        <translation>Die Schritte verknüpfen die Datei %1, die nicht neben der Tabelle liegt. Geben Sie sie mit --join an.</translation>
    </message>
    <message>
        <source>The name of a study ends in .%1, and %2 does not.</source>
        <translation>Der Name einer Studie muss auf .%1 enden; bei %2 ist das nicht der Fall.</translation>
    </message>
    <message>
        <source>Reading %1</source>
        <translation>%1 wird gelesen</translation>
    </message>
    <message>
        <source>No question allows a model.</source>
        <translation>Für keine Frage ist ein Modell möglich.</translation>
    </message>
    <message>
        <source>No player types could be suggested. %1</source>
        <translation>Es ließen sich keine Spielertypen vorschlagen. %1</translation>
    </message>
    <message>
        <source>Step %1 (%2) fails: %3</source>
        <translation>Schritt %1 (%2) schlägt fehl: %3</translation>
    </message>
    <message>
        <source>No episode has %1 in the column %2, whose values are %3.</source>
        <translation>Keine Episode hat %1 in der Spalte %2. Vorhandene Werte: %3.</translation>
    </message>
    <message>
        <source>The column %1 holds no numbers to cut.</source>
        <translation>Die Spalte %1 enthält keine Zahlen, die sich in Stufen teilen ließen.</translation>
    </message>
    <message>
        <source>No steady trend is supported (p-value %1).</source>
        <translation>Ein gleichmäßiger Trend ist nicht belegt (p-Wert %1).</translation>
    </message>
    <message>
        <source>Chance could explain the difference (p-value %1).</source>
        <translation>Der Unterschied könnte Zufall sein (p-Wert %1).</translation>
    </message>
    <message>
        <source>A difference in how often it was %1 is supported (p-value %2).</source>
        <translation>Ein Unterschied in der Häufigkeit von %1 ist belegt (p-Wert %2).</translation>
    </message>
    <message>
        <source>The difference is supported (p-value %1).</source>
        <translation>Der Unterschied ist belegt (p-Wert %1).</translation>
    </message>
    <message>
        <source>The trend is supported (p-value %1).</source>
        <translation>Der Trend ist belegt (p-Wert %1).</translation>
    </message>
    <message>
        <source>That %1 differs from the rest is supported (p-value %2).</source>
        <translation>Dass sich %1 vom Rest unterscheidet, ist belegt (p-Wert %2).</translation>
    </message>
    <message>
        <source>Mined with the %1 template and at least %2.</source>
        <extracomment>%2 is a list such as &quot;support 0.1 and confidence 0.5&quot;.</extracomment>
        <translation>Gesucht mit der Vorlage „%1“ und diesen Mindestwerten: %2.</translation>
    </message>
    <message numerus="yes">
        <source>Rules have at most %n condition(s).</source>
        <translation>
            <numerusform>Regeln haben höchstens %n Bedingung.</numerusform>
            <numerusform>Regeln haben höchstens %n Bedingungen.</numerusform>
        </translation>
    </message>
    <message>
        <source>The only outcomes are %1.</source>
        <translation>Die Ausgänge sind beschränkt auf %1.</translation>
    </message>
    <message numerus="yes">
        <source>Only the %n episode(s) of %1 count.</source>
        <translation>
            <numerusform>Es zählt nur %n Episode aus %1.</numerusform>
            <numerusform>Es zählen nur die %n Episoden aus %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Writing %1</source>
        <translation>%1 wird geschrieben</translation>
    </message>
    <message>
        <source>%1, %2: %3</source>
        <translation>%1, %2: %3</translation>
    </message>
    <message>
        <source>%1, dropped</source>
        <translation>%1, verworfen</translation>
    </message>
    <message>
        <source>The commonest %1 of %2 values</source>
        <translation>Die %1 häufigsten von %2 Werten</translation>
    </message>
    <message>
        <source>Quantization error</source>
        <translation>Quantisierungsfehler</translation>
    </message>
    <message>
        <source>Topographic error</source>
        <translation>Topografischer Fehler</translation>
    </message>
    <message>
        <source>Features, in the order in which they were added</source>
        <translation>Merkmale in der Reihenfolge ihrer Aufnahme</translation>
    </message>
    <message>
        <source>Mean of ten maps</source>
        <translation>Mittel aus zehn Karten</translation>
    </message>
    <message>
        <source>others</source>
        <translation>andere</translation>
    </message>
    <message>
        <source>Larger dots hold more episodes</source>
        <translation>Größere Punkte: mehr Episoden</translation>
    </message>
    <message>
        <source>Each dot is an episode</source>
        <translation>Jeder Punkt ist eine Episode</translation>
    </message>
    <message>
        <source>Height (U-matrix)</source>
        <translation>Höhe (U-Matrix)</translation>
    </message>
    <message>
        <source>Density (P-matrix)</source>
        <translation>Dichte (P-Matrix)</translation>
    </message>
    <message>
        <source>Combined height (U*)</source>
        <translation>Kombinierte Höhe (U*)</translation>
    </message>
    <message>
        <source>Mean %1</source>
        <translation>%1, Mittelwert</translation>
    </message>
    <message>
        <source>%1, with players at each point</source>
        <translation>%1, mit Spielerzahl je Punkt</translation>
    </message>
    <message>
        <source>%1: %2 (95% interval %3 to %4), from %5</source>
        <translation>%1: %2 (95&#xa0;%-Intervall %3 bis %4), %5</translation>
    </message>
    <message>
        <source>%1 · %2</source>
        <translation>%1 · %2</translation>
    </message>
    <message>
        <source>Correlation</source>
        <translation>Korrelation</translation>
    </message>
    <message>
        <source>p %1</source>
        <translation>p %1</translation>
    </message>
    <message>
        <source>A</source>
        <translation>A</translation>
    </message>
    <message>
        <source>B</source>
        <translation>B</translation>
    </message>
    <message>
        <source>Both</source>
        <translation>Beide</translation>
    </message>
    <message>
        <source>Neither</source>
        <translation>Keines</translation>
    </message>
    <message>
        <source>%1 A, %2 B, %3 both, %4 neither</source>
        <translation>%1 A, %2 B, %3 beide, %4 keines</translation>
    </message>
    <message>
        <source>Picked when set against another variant</source>
        <translation>Gewählt im Vergleich mit einer anderen Variante</translation>
    </message>
    <message>
        <source>%1 of %2, %3</source>
        <translation>%1 von %2, %3</translation>
    </message>
    <message>
        <source>Held-out accuracy, with 95% intervals</source>
        <translation>Testgenauigkeit mit 95&#xa0;%-Intervallen</translation>
    </message>
    <message>
        <source>Baseline: %1</source>
        <translation>Baseline: %1</translation>
    </message>
    <message numerus="yes">
        <source>%1, in %2 of %n fold(s)</source>
        <translation>
            <numerusform>%1, in %2 von %n Fold</numerusform>
            <numerusform>%1, in %2 von %n Folds</numerusform>
        </translation>
    </message>
    <message>
        <source>Chance of being picked over a game that is otherwise alike</source>
        <translation>Wahrscheinlichkeit der Wahl gegenüber einem sonst gleichen Spiel</translation>
    </message>
    <message>
        <source>Controllable: you can change these</source>
        <translation>Steuerbar: Das können Sie ändern</translation>
    </message>
    <message>
        <source>Other features</source>
        <translation>Weitere Merkmale</translation>
    </message>
    <message>
        <source>Chance of being picked over a typical game</source>
        <translation>Wahrscheinlichkeit der Wahl gegenüber einem typischen Spiel</translation>
    </message>
    <message>
        <source>All players</source>
        <translation>Alle Spieler</translation>
    </message>
    <message>
        <source>Generation: best and mean (dashed)</source>
        <translation>Generation: Bestwert und Mittel (gestrichelt)</translation>
    </message>
    <message>
        <source>Fitness</source>
        <translation>Fitness</translation>
    </message>
    <message>
        <source>Selection score by number of features</source>
        <translation>Selektionsscore nach Zahl der Merkmale</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Score</translation>
    </message>
    <message>
        <source>The top %1 of %2 columns</source>
        <translation>Die %1 häufigsten von %2 Spalten</translation>
    </message>
    <message>
        <source>Others</source>
        <translation>Andere</translation>
    </message>
    <message>
        <source>Time since the episode began</source>
        <translation>Zeit seit Beginn der Episode</translation>
    </message>
    <message>
        <source>Time since the episode began (the commonest %1 of %2 kinds of event)</source>
        <translation>Zeit seit Beginn der Episode (die %1 häufigsten von %2 Ereignisarten)</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>Verteilung</translation>
    </message>
    <message>
        <source>Words for it</source>
        <translation>Bezeichnungen</translation>
    </message>
    <message>
        <source>Display name</source>
        <translation>Anzeigename</translation>
    </message>
    <message>
        <source>What every sentence and chart calls this column.</source>
        <translation>So heißt diese Spalte in allen Sätzen und Diagrammen.</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>Einheit</translation>
    </message>
    <message>
        <source>Low means</source>
        <translation>Niedrig heißt</translation>
    </message>
    <message>
        <source>Such as “died early”.</source>
        <translation>Etwa „früh gestorben“.</translation>
    </message>
    <message>
        <source>High means</source>
        <translation>Hoch heißt</translation>
    </message>
    <message>
        <source>Such as “survived”.</source>
        <translation>Etwa „überlebt“.</translation>
    </message>
    <message>
        <source>Role of %1</source>
        <translation>Rolle von %1</translation>
    </message>
    <message numerus="yes">
        <source>Role of %n column(s)</source>
        <translation>
            <numerusform>Rolle von %n Spalte</numerusform>
            <numerusform>Rolle von %n Spalten</numerusform>
        </translation>
    </message>
    <message>
        <source>Select columns, with Shift or Ctrl for many, and choose a role for all.</source>
        <translation>Wählen Sie Spalten aus, mehrere mit Umschalt oder Strg, und dann eine Rolle für alle.</translation>
    </message>
    <message>
        <source>Data</source>
        <translation>Daten</translation>
    </message>
    <message>
        <source>Next: player types</source>
        <translation>Weiter: Spielertypen</translation>
    </message>
    <message>
        <source>Attach pairs or rankings…</source>
        <translation>Paare oder Ranglisten anfügen…</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>Schritte</translation>
    </message>
    <message>
        <source>Change a column&apos;s words</source>
        <translation>Bezeichnungen einer Spalte ändern</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Spalten</translation>
    </message>
    <message numerus="yes">
        <source>%n pair(s) from %1.</source>
        <translation>
            <numerusform>%n Paar aus %1.</numerusform>
            <numerusform>%n Paare aus %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Did players compare episodes? Their answers show what they prefer.</source>
        <translation>Haben Spieler Episoden verglichen? Ihre Antworten zeigen, was sie bevorzugen.</translation>
    </message>
    <message>
        <source>Simulated data: Lantern Deep and its players are imaginary.</source>
        <translation>Simulierte Daten: Lantern Deep und seine Spieler sind erfunden.</translation>
    </message>
    <message>
        <source>Show fewer</source>
        <translation>Weniger anzeigen</translation>
    </message>
    <message>
        <source>Show more</source>
        <translation>Mehr anzeigen</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Remove a step</source>
        <translation>Schritt entfernen</translation>
    </message>
    <message>
        <source>picked in the table</source>
        <translation>in der Tabelle gewählt</translation>
    </message>
    <message>
        <source>Set the role to %1</source>
        <translation>Rolle auf „%1“ setzen</translation>
    </message>
    <message>
        <source>The data was edited in the meantime, so this was not applied. Try it again.</source>
        <translation>Die Daten wurden inzwischen bearbeitet, daher wurde dies nicht übernommen. Versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>Prepare</source>
        <translation>Aufbereiten</translation>
    </message>
    <message>
        <source>%1…</source>
        <translation>%1…</translation>
    </message>
    <message>
        <source>Join a questionnaire or a sheet of players</source>
        <translation>Fragebogen oder Spielerliste verknüpfen</translation>
    </message>
    <message>
        <source>Split rows by variant</source>
        <translation>Zeilen nach Variante aufteilen</translation>
    </message>
    <message>
        <source>Put worded answers in order</source>
        <translation>Textantworten ordnen</translation>
    </message>
    <message>
        <source>Mark a code as missing</source>
        <translation>Code als fehlend kennzeichnen</translation>
    </message>
    <message>
        <source>Exclude episodes</source>
        <translation>Episoden ausschließen</translation>
    </message>
    <message>
        <source>New column from a formula</source>
        <translation>Neue Spalte aus einer Formel</translation>
    </message>
    <message>
        <source>New column from part of a text</source>
        <translation>Neue Spalte aus einem Textteil</translation>
    </message>
    <message>
        <source>New column by grouping values</source>
        <translation>Neue Spalte aus gruppierten Werten</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>Dateien</translation>
    </message>
    <message>
        <source>JSON (*.json)</source>
        <translation>JSON (*.json)</translation>
    </message>
    <message>
        <source>CSV (*.csv)</source>
        <translation>CSV (*.csv)</translation>
    </message>
    <message>
        <source>Load roles or steps…</source>
        <translation>Rollen oder Schritte laden…</translation>
    </message>
    <message>
        <source>Save the steps, roles and words for the next playtest</source>
        <translation>Schritte, Rollen und Bezeichnungen für den nächsten Playtest speichern</translation>
    </message>
    <message>
        <source>Save just the roles</source>
        <translation>Nur die Rollen speichern</translation>
    </message>
    <message>
        <source>Save the logs&apos; recipe</source>
        <translation>Rezept der Logs speichern</translation>
    </message>
    <message>
        <source>Export the table</source>
        <translation>Tabelle exportieren</translation>
    </message>
    <message>
        <source>Export the pairs</source>
        <translation>Paare exportieren</translation>
    </message>
    <message>
        <source>Attach pairs or rankings</source>
        <translation>Paare oder Ranglisten anfügen</translation>
    </message>
    <message>
        <source>Attach pairs</source>
        <translation>Paare anfügen</translation>
    </message>
    <message>
        <source>Load roles or steps</source>
        <translation>Rollen oder Schritte laden</translation>
    </message>
    <message>
        <source>Roles or steps (*.csv *.json);;All files (*)</source>
        <translation>Rollen oder Schritte (*.csv *.json);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Load roles</source>
        <translation>Rollen laden</translation>
    </message>
    <message>
        <source>Replay steps</source>
        <translation>Schritte anwenden</translation>
    </message>
    <message>
        <source>Open %1</source>
        <translation>%1 öffnen</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>Join a table</source>
        <translation>Tabelle verknüpfen</translation>
    </message>
    <message>
        <source>Join it</source>
        <translation>Verknüpfen</translation>
    </message>
    <message>
        <source>–</source>
        <translation>–</translation>
    </message>
    <message>
        <source>The episodes&apos; column</source>
        <translation>Spalte der Episoden</translation>
    </message>
    <message>
        <source>matches the file&apos;s</source>
        <translation>entspricht in der Datei</translation>
    </message>
    <message>
        <source>Where a key has several rows</source>
        <translation>Bei mehreren Zeilen je Schlüssel</translation>
    </message>
    <message>
        <source>Ask me</source>
        <translation>Nachfragen</translation>
    </message>
    <message>
        <source>Take the mean</source>
        <translation>Mittelwert nehmen</translation>
    </message>
    <message>
        <source>Take the first</source>
        <translation>Erste nehmen</translation>
    </message>
    <message>
        <source>Take the last</source>
        <translation>Letzte nehmen</translation>
    </message>
    <message>
        <source>If each row rates a stretch of play</source>
        <translation>Wenn jede Zeile einen Spielabschnitt bewertet</translation>
    </message>
    <message>
        <source>Episodes are placed by</source>
        <translation>Episoden einordnen nach</translation>
    </message>
    <message>
        <source>A rating applies to each episode in its stretch. A narrower one overrides a wider one.</source>
        <translation>Eine Bewertung gilt für jede Episode in ihrem Abschnitt. Ein engerer hat Vorrang vor einem weiteren.</translation>
    </message>
    <message>
        <source>A stretch runs from</source>
        <translation>Ein Abschnitt reicht von</translation>
    </message>
    <message>
        <source>up to and including</source>
        <translation>bis einschließlich</translation>
    </message>
    <message>
        <source>Measures</source>
        <translation>Messgrößen</translation>
    </message>
    <message>
        <source>Add a measure</source>
        <translation>Neue Messgröße</translation>
    </message>
    <message>
        <source>Measure %1</source>
        <translation>Messgröße %1</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>Mittelwert</translation>
    </message>
    <message>
        <source>Standard deviation</source>
        <translation>Standardabweichung</translation>
    </message>
    <message>
        <source>Sum</source>
        <translation>Summe</translation>
    </message>
    <message>
        <source>Minimum</source>
        <translation>Minimum</translation>
    </message>
    <message>
        <source>Maximum</source>
        <translation>Maximum</translation>
    </message>
    <message>
        <source>First</source>
        <translation>Erster Wert</translation>
    </message>
    <message>
        <source>Last</source>
        <translation>Letzter Wert</translation>
    </message>
    <message>
        <source>Straight (Euclidean)</source>
        <translation>Luftlinie (euklidisch)</translation>
    </message>
    <message>
        <source>Along the axes (Manhattan)</source>
        <translation>Entlang der Achsen (Manhattan)</translation>
    </message>
    <message>
        <source>always; or such as damage &gt; 10</source>
        <translation>immer; oder etwa damage &gt; 10</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>What to measure</source>
        <translation>Was gemessen wird</translation>
    </message>
    <message>
        <source>Summed up by</source>
        <translation>Zusammengefasst als</translation>
    </message>
    <message>
        <source>Column or formula</source>
        <translation>Spalte oder Formel</translation>
    </message>
    <message>
        <source>Of the events (all if none)</source>
        <translation>Ereignisse (leer: alle)</translation>
    </message>
    <message>
        <source>Only where</source>
        <translation>Nur wenn</translation>
    </message>
    <message>
        <source>From the event</source>
        <translation>Ab Ereignis</translation>
    </message>
    <message>
        <source>To the event</source>
        <translation>Bis Ereignis</translation>
    </message>
    <message>
        <source>Longer than</source>
        <translation>Länger als</translation>
    </message>
    <message>
        <source>Kind of entity</source>
        <translation>Objektart</translation>
    </message>
    <message>
        <source>Distance</source>
        <translation>Abstand</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Wählen…</translation>
    </message>
    <message numerus="yes">
        <source>And %n more notice(s).</source>
        <translation>
            <numerusform>Und %n weiterer Hinweis.</numerusform>
            <numerusform>Und %n weitere Hinweise.</numerusform>
        </translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Working out the preview…</source>
        <translation>Vorschau wird berechnet…</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automatisch</translation>
    </message>
    <message>
        <source>How to read it</source>
        <translation>Leseoptionen</translation>
    </message>
    <message>
        <source>Sheet</source>
        <translation>Blatt</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>Kodierung</translation>
    </message>
    <message>
        <source>UTF-8, or as marked</source>
        <translation>UTF-8 oder wie gekennzeichnet</translation>
    </message>
    <message>
        <source>Between cells</source>
        <translation>Trennzeichen</translation>
    </message>
    <message>
        <source>Comma</source>
        <translation>Komma</translation>
    </message>
    <message>
        <source>Semicolon</source>
        <translation>Semikolon</translation>
    </message>
    <message>
        <source>Tab</source>
        <translation>Tabulator</translation>
    </message>
    <message>
        <source>Bar</source>
        <translation>Senkrechter Strich</translation>
    </message>
    <message>
        <source>Decimal mark</source>
        <translation>Dezimalzeichen</translation>
    </message>
    <message>
        <source>Point: 1,234.5</source>
        <translation>Punkt: 1,234.5</translation>
    </message>
    <message>
        <source>Comma: 1.234,5</source>
        <translation>Komma: 1.234,5</translation>
    </message>
    <message>
        <source>Dates</source>
        <translation>Datumsformat</translation>
    </message>
    <message>
        <source>Day first: 31/12/2024</source>
        <translation>Tag zuerst: 31/12/2024</translation>
    </message>
    <message>
        <source>Month first: 12/31/2024</source>
        <translation>Monat zuerst: 12/31/2024</translation>
    </message>
    <message>
        <source>Header row</source>
        <translation>Kopfzeile</translation>
    </message>
    <message>
        <source>The row with the columns&apos; names; 0 if there is none.</source>
        <translation>Die Zeile mit den Spaltennamen; 0, wenn es keine gibt.</translation>
    </message>
    <message>
        <source>Name the parts of a path that should become columns</source>
        <translation>Benennen Sie die Teile des Pfads, die zu Spalten werden sollen</translation>
    </message>
    <message>
        <source>not a column</source>
        <translation>keine Spalte</translation>
    </message>
    <message>
        <source>Or type a pattern, such as {player}/level_{level}.csv</source>
        <translation>Oder Muster eingeben, etwa {player}/level_{level}.csv</translation>
    </message>
    <message>
        <source>Pattern of the paths</source>
        <translation>Muster der Pfade</translation>
    </message>
    <message>
        <source>Cut logs into episodes</source>
        <translation>Logs in Episoden zerlegen</translation>
    </message>
    <message>
        <source>Make the episodes</source>
        <translation>Episoden erstellen</translation>
    </message>
    <message>
        <source>Load a recipe…</source>
        <translation>Rezept laden…</translation>
    </message>
    <message>
        <source>Save it…</source>
        <translation>Speichern…</translation>
    </message>
    <message>
        <source>Load a recipe</source>
        <translation>Rezept laden</translation>
    </message>
    <message>
        <source>Recipes, or studies made with one (*.json *.playatlas)</source>
        <translation>Rezepte oder damit erstellte Studien (*.json *.playatlas)</translation>
    </message>
    <message>
        <source>Save the recipe</source>
        <translation>Rezept speichern</translation>
    </message>
    <message>
        <source>Event</source>
        <translation>Ereignis</translation>
    </message>
    <message>
        <source>The column that says what happened.</source>
        <translation>Die Spalte, die sagt, was geschah.</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>Ticks, seconds, milliseconds since 1970, or dates.</source>
        <translation>Ticks, Sekunden, Millisekunden seit 1970 oder Datumsangaben.</translation>
    </message>
    <message>
        <source>Ticks a second</source>
        <translation>Ticks pro Sekunde</translation>
    </message>
    <message>
        <source>Turns durations and rates into seconds.</source>
        <translation>Rechnet Dauern und Raten in Sekunden um.</translation>
    </message>
    <message>
        <source>As logged</source>
        <translation>Wie im Log</translation>
    </message>
    <message>
        <source>One episode for each</source>
        <translation>Eine Episode je</translation>
    </message>
    <message>
        <source>Such as player and level.</source>
        <translation>Etwa Spieler und Level.</translation>
    </message>
    <message>
        <source>Of those, the player is</source>
        <translation>Davon nennt den Spieler</translation>
    </message>
    <message>
        <source>Count and rate of every event</source>
        <translation>Anzahl und Rate jedes Ereignisses</translation>
    </message>
    <message>
        <source>Cut further</source>
        <translation>Weiter unterteilen</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Nein</translation>
    </message>
    <message>
        <source>At each pause</source>
        <translation>Bei jeder Pause</translation>
    </message>
    <message>
        <source>From start to end events</source>
        <translation>Von Start- bis Endereignis</translation>
    </message>
    <message>
        <source>Pause longer than</source>
        <translation>Pause länger als</translation>
    </message>
    <message>
        <source>In seconds, or in the log&apos;s ticks.</source>
        <translation>In Sekunden oder in den Ticks des Logs.</translation>
    </message>
    <message>
        <source>Starts with</source>
        <translation>Beginnt mit</translation>
    </message>
    <message>
        <source>Ends with</source>
        <translation>Endet mit</translation>
    </message>
    <message>
        <source>Weak starts</source>
        <translation>Schwache Starts</translation>
    </message>
    <message>
        <source>Such an event starts an episode only if a real start follows soon.</source>
        <translation>Ein solches Ereignis startet eine Episode nur, wenn bald ein echter Start folgt.</translation>
    </message>
    <message>
        <source>Count within</source>
        <translation>Zeitfenster</translation>
    </message>
    <message>
        <source>How long before a real start a weak one still counts.</source>
        <translation>Wie lange vor einem echten Start ein schwacher noch zählt.</translation>
    </message>
    <message>
        <source>Separately for each</source>
        <translation>Getrennt nach</translation>
    </message>
    <message>
        <source>Such as the group of enemies. These episodes may overlap.</source>
        <translation>Etwa die Gegnergruppe. Diese Episoden dürfen sich überlappen.</translation>
    </message>
    <message>
        <source>Position: x</source>
        <translation>Position: x</translation>
    </message>
    <message>
        <source>Needed only for measures of movement.</source>
        <translation>Nur für Messgrößen zur Bewegung nötig.</translation>
    </message>
    <message>
        <source>Position: y</source>
        <translation>Position: y</translation>
    </message>
    <message>
        <source>Position: z, if any</source>
        <translation>Position: z (optional)</translation>
    </message>
    <message>
        <source>Side of a grid cell</source>
        <translation>Zellengröße</translation>
    </message>
    <message>
        <source>Cells in the level</source>
        <translation>Zellen im Level</translation>
    </message>
    <message>
        <source>For the share explored.</source>
        <translation>Für den erkundeten Anteil.</translation>
    </message>
    <message>
        <source>All visited</source>
        <translation>Alle besuchten</translation>
    </message>
    <message>
        <source>Where it is blank or “player”, the position is the player&apos;s.</source>
        <translation>Bei leerem Wert oder „player“ ist es die Position des Spielers.</translation>
    </message>
    <message>
        <source>Which entity</source>
        <translation>Objekt-ID</translation>
    </message>
    <message>
        <source>An entity is gone after</source>
        <translation>Objekt verschwindet nach</translation>
    </message>
    <message numerus="yes">
        <source>From the first %n event(s):</source>
        <translation>
            <numerusform>Aus dem ersten Ereignis:</numerusform>
            <numerusform>Aus den ersten %n Ereignissen:</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>From %n event(s):</source>
        <translation>
            <numerusform>Aus %n Ereignis:</numerusform>
            <numerusform>Aus %n Ereignissen:</numerusform>
        </translation>
    </message>
    <message>
        <source>Split them</source>
        <translation>Aufteilen</translation>
    </message>
    <message>
        <source>For one row a player, with a set of columns for each variant. Each variant becomes an episode.</source>
        <translation>Für Tabellen mit einer Zeile je Spieler und einem Satz Spalten je Variante. Jede Variante wird zu einer Episode.</translation>
    </message>
    <message>
        <source>Variants, as the answers name them</source>
        <translation>Varianten, wie in den Antworten benannt</translation>
    </message>
    <message>
        <source>Answers that name a variant</source>
        <translation>Antworten, die eine Variante nennen</translation>
    </message>
    <message>
        <source>Column that names the one played first</source>
        <translation>Spalte mit der zuerst gespielten Variante</translation>
    </message>
    <message>
        <source>Measure</source>
        <translation>Messgröße</translation>
    </message>
    <message>
        <source>Put in a column…</source>
        <translation>Spalte einfügen…</translation>
    </message>
    <message>
        <source>Mark it</source>
        <translation>Kennzeichnen</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>Code</translation>
    </message>
    <message>
        <source>What the file has for “no answer”.</source>
        <translation>Was in der Datei für „keine Antwort“ steht.</translation>
    </message>
    <message>
        <source>In every column</source>
        <translation>In allen Spalten</translation>
    </message>
    <message>
        <source>Put answers in order</source>
        <translation>Antworten ordnen</translation>
    </message>
    <message>
        <source>Use this order</source>
        <translation>Reihenfolge übernehmen</translation>
    </message>
    <message>
        <source>From least to most; drag to change</source>
        <translation>Aufsteigend; zum Ändern ziehen</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>Nach oben</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>Nach unten</translation>
    </message>
    <message>
        <source>Add the column</source>
        <translation>Spalte hinzufügen</translation>
    </message>
    <message>
        <source>New column</source>
        <translation>Neue Spalte</translation>
    </message>
    <message>
        <source>Formula</source>
        <translation>Formel</translation>
    </message>
    <message>
        <source>For example:
kills / [time played]
if(deaths &gt; 0, 1, 0)
log10(1 + score)</source>
        <translation>Zum Beispiel:
Kills / [gespielte Zeit]
if(Tode &gt; 0, 1, 0)
log10(1 + Punkte)</translation>
    </message>
    <message>
        <source>Exclude them</source>
        <translation>Ausschließen</translation>
    </message>
    <message>
        <source>Exclude where</source>
        <translation>Ausschließen, wenn</translation>
    </message>
    <message>
        <source>For example:
duration &lt; 10
level = &quot;tutorial&quot; or missing(score)

The preview shows the episodes that stay.</source>
        <translation>Zum Beispiel:
Dauer &lt; 10
Level = &quot;Tutorial&quot; or missing(Punkte)

Die Vorschau zeigt die verbleibenden Episoden.</translation>
    </message>
    <message>
        <source>Parts are separated by</source>
        <translation>Trennzeichen der Teile</translation>
    </message>
    <message>
        <source>Take part</source>
        <translation>Teil Nr.</translation>
    </message>
    <message>
        <source>1 is the first part, and -1 the last.</source>
        <translation>1 ist der erste Teil, -1 der letzte.</translation>
    </message>
    <message>
        <source>Or a regular expression</source>
        <translation>Oder ein regulärer Ausdruck</translation>
    </message>
    <message>
        <source>The column gets what its first group matches.</source>
        <translation>Die Spalte erhält, was seine erste Gruppe erfasst.</translation>
    </message>
    <message>
        <source>%1 group</source>
        <translation>%1 gruppiert</translation>
    </message>
    <message>
        <source>Type each value&apos;s group</source>
        <translation>Gruppe je Wert eingeben</translation>
    </message>
    <message>
        <source>What you type goes to every selected value. A value without a group keeps its name.</source>
        <translation>Die Eingabe gilt für alle ausgewählten Werte. Ein Wert ohne Gruppe behält seinen Namen.</translation>
    </message>
    <message>
        <source>Automatic: %1</source>
        <translation>Automatisch: %1</translation>
    </message>
    <message>
        <source>Pairs come from</source>
        <translation>Quelle der Paare</translation>
    </message>
    <message>
        <source>Open a pairs file…</source>
        <translation>Paardatei öffnen…</translation>
    </message>
    <message>
        <source>Choose the pairs</source>
        <translation>Paare wählen</translation>
    </message>
    <message>
        <source>Set %1</source>
        <translation>%1 festlegen</translation>
    </message>
    <message>
        <source>Many players simply pick the first game, or the last. A model has to beat that.</source>
        <translation>Viele Spieler wählen einfach das erste oder das letzte Spiel. Das muss ein Modell übertreffen.</translation>
    </message>
    <message>
        <source>The column that names the versions which were set against each other.</source>
        <translation>Die Spalte mit den Versionen, die gegeneinander angetreten sind.</translation>
    </message>
    <message>
        <source>The players&apos; comparisons</source>
        <translation>Vergleiche der Spieler</translation>
    </message>
    <message>
        <source>Ratings or ranks in the table</source>
        <translation>Bewertungen oder Ränge der Tabelle</translation>
    </message>
    <message>
        <source>Highest wins</source>
        <translation>Höchster Wert gewinnt</translation>
    </message>
    <message>
        <source>Lowest wins</source>
        <translation>Niedrigster Wert gewinnt</translation>
    </message>
    <message>
        <source>Leave out</source>
        <translation>Auslassen</translation>
    </message>
    <message numerus="yes">
        <source>Answers about %n pair(s)</source>
        <translation>
            <numerusform>Antworten zu %n Paar</numerusform>
            <numerusform>Antworten zu %n Paaren</numerusform>
        </translation>
    </message>
    <message>
        <source>Only the clear answers, A and B, train a model.</source>
        <translation>Nur die eindeutigen Antworten, A und B, trainieren ein Modell.</translation>
    </message>
    <message>
        <source>A is the episode higher up in the table, and equal ratings count as “both”. Only A and B train a model.</source>
        <translation>A ist die Episode, die in der Tabelle weiter oben steht; gleiche Bewertungen zählen als „beide“. Nur A und B trainieren ein Modell.</translation>
    </message>
    <message>
        <source>As the pairs file has it</source>
        <translation>Wie in der Paardatei</translation>
    </message>
    <message>
        <source>Not known</source>
        <translation>Unbekannt</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keine</translation>
    </message>
    <message>
        <source>Choose ratings</source>
        <translation>Bewertungen wählen</translation>
    </message>
    <message>
        <source>Find player types first</source>
        <translation>Zuerst Spielertypen finden</translation>
    </message>
    <message>
        <source>Questions</source>
        <translation>Fragen</translation>
    </message>
    <message>
        <source>Learners</source>
        <translation>Lernverfahren</translation>
    </message>
    <message>
        <source>With and without</source>
        <translation>Mit und ohne</translation>
    </message>
    <message>
        <source>Without</source>
        <translation>Ohne</translation>
    </message>
    <message>
        <source>In every way</source>
        <translation>Auf jede Weise</translation>
    </message>
    <message>
        <source>With types, the sparse learner lets each type want something different, and evolution takes the type as one more feature. “In every way” also tries the type as the only feature.</source>
        <translation>Mit Typen lässt das sparsame Verfahren jeden Typ etwas anderes wollen, und die Evolution nimmt den Typ als weiteres Merkmal. „Auf jede Weise“ versucht den Typ auch als einziges Merkmal.</translation>
    </message>
    <message>
        <source>Choose how types are used</source>
        <translation>Verwendung der Typen wählen</translation>
    </message>
    <message>
        <source>Advanced</source>
        <translation>Erweitert</translation>
    </message>
    <message>
        <source>Replicate the paper&apos;s tables</source>
        <translation>Paper-Tabellen replizieren</translation>
    </message>
    <message>
        <source>Reset the parameters</source>
        <translation>Parameter zurücksetzen</translation>
    </message>
    <message>
        <source>Choose questions</source>
        <translation>Fragen wählen</translation>
    </message>
    <message>
        <source>Choose learners</source>
        <translation>Lernverfahren wählen</translation>
    </message>
    <message>
        <source>First run</source>
        <translation>Erster Lauf</translation>
    </message>
    <message>
        <source>Second run</source>
        <translation>Zweiter Lauf</translation>
    </message>
    <message>
        <source>against</source>
        <translation>gegen</translation>
    </message>
    <message>
        <source>Selection score</source>
        <translation>Selektionsscore</translation>
    </message>
    <message>
        <source>Fitness says how well a network agrees with the answers that it learns from. The selection score is what the search maximises, so it is higher than the accuracy.</source>
        <translation>Die Fitness sagt, wie gut ein Netz mit den Antworten übereinstimmt, aus denen es lernt. Der Selektionsscore wird von der Suche maximiert und liegt daher über der Genauigkeit.</translation>
    </message>
    <message>
        <source>playing order</source>
        <translation>Spielreihenfolge</translation>
    </message>
    <message>
        <source>Evolution selected, in this order: %1</source>
        <translation>Die Evolution wählte der Reihe nach: %1</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>The features that matter</source>
        <translation>Die Merkmale, auf die es ankommt</translation>
    </message>
    <message>
        <source>Type by type</source>
        <translation>Typ für Typ</translation>
    </message>
    <message>
        <source>What if you changed the game?</source>
        <translation>Was wäre, wenn Sie das Spiel ändern?</translation>
    </message>
    <message>
        <source>Variant by variant</source>
        <translation>Variante für Variante</translation>
    </message>
    <message>
        <source>This model found no effect of %1.</source>
        <translation>Dieses Modell fand keinen Einfluss von %1.</translation>
    </message>
    <message>
        <source>Answers</source>
        <translation>Antworten</translation>
    </message>
    <message>
        <source>The pairs that models learn from</source>
        <translation>Die Paare, aus denen Modelle lernen</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>Befunde</translation>
    </message>
    <message>
        <source>What players pick, and how sure that is</source>
        <translation>Was Spieler wählen und wie sicher das ist</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Vergleich</translation>
    </message>
    <message>
        <source>Two runs side by side</source>
        <translation>Zwei Läufe nebeneinander</translation>
    </message>
    <message>
        <source>Paper&apos;s tables</source>
        <translation>Paper-Tabellen</translation>
    </message>
    <message>
        <source>Open a pairs file</source>
        <translation>Paardatei öffnen</translation>
    </message>
    <message>
        <source>Reading pairs</source>
        <translation>Paare werden gelesen</translation>
    </message>
    <message>
        <source>The table changed while the pairs were read. Open them again.</source>
        <translation>Die Tabelle hat sich geändert, während die Paare gelesen wurden. Öffnen Sie die Paare erneut.</translation>
    </message>
    <message>
        <source>Open pairs</source>
        <translation>Paare öffnen</translation>
    </message>
    <message>
        <source>Queue a run</source>
        <translation>Lauf einreihen</translation>
    </message>
    <message>
        <source>Learn preferences</source>
        <translation>Präferenzen lernen</translation>
    </message>
    <message>
        <source>Learn again</source>
        <translation>Erneut lernen</translation>
    </message>
    <message>
        <source>%1 is out of date: the player types have changed.</source>
        <translation>%1 ist veraltet: Die Spielertypen haben sich geändert.</translation>
    </message>
    <message>
        <source>%1 is out of date: the data has changed.</source>
        <translation>%1 ist veraltet: Die Daten haben sich geändert.</translation>
    </message>
    <message>
        <source>%1 was stopped early, so some models are missing.</source>
        <translation>%1 wurde vorzeitig beendet, daher fehlen einige Modelle.</translation>
    </message>
    <message>
        <source>The study has player types now. Learn again to see what each wants.</source>
        <translation>Die Studie hat jetzt Spielertypen. Ein neuer Lauf zeigt, was jeder Typ will.</translation>
    </message>
    <message>
        <source>Which game did players pick?</source>
        <translation>Welches Spiel haben die Spieler gewählt?</translation>
    </message>
    <message>
        <source>Open a file of pairs with the columns a, b and one for each question. Or give a column of ratings the role “experience”, and each player&apos;s episodes are compared.</source>
        <translation>Öffnen Sie eine Paardatei mit den Spalten a, b und einer je Frage. Oder geben Sie einer Spalte mit Bewertungen die Rolle „Erlebnis“; dann werden die Episoden jedes Spielers verglichen.</translation>
    </message>
    <message>
        <source>Learning…</source>
        <translation>Es wird gelernt…</translation>
    </message>
    <message>
        <source>The quick results come first.</source>
        <translation>Die schnellen Ergebnisse kommen zuerst.</translation>
    </message>
    <message>
        <source>Replicating…</source>
        <translation>Es wird repliziert…</translation>
    </message>
    <message>
        <source>The held-out accuracies come first; they are under Findings.</source>
        <translation>Die Testgenauigkeiten kommen zuerst; sie stehen unter „Befunde“.</translation>
    </message>
    <message>
        <source>The paper&apos;s experiments, on your data</source>
        <translation>Die Experimente des Papers mit Ihren Daten</translation>
    </message>
    <message>
        <source>Comparing needs two runs</source>
        <translation>Ein Vergleich braucht zwei Läufe</translation>
    </message>
    <message>
        <source>Nothing has been learned yet</source>
        <translation>Es wurde noch nichts gelernt</translation>
    </message>
    <message>
        <source>Change a setting, a role or the player types, and learn again.</source>
        <translation>Ändern Sie eine Einstellung, eine Rolle oder die Spielertypen und starten Sie einen neuen Lauf.</translation>
    </message>
    <message>
        <source>Each model is tested on players that it has never seen.</source>
        <translation>Jedes Modell wird an Spielern getestet, die es nie gesehen hat.</translation>
    </message>
    <message>
        <source>stopped early</source>
        <translation>vorzeitig beendet</translation>
    </message>
    <message>
        <source>out of date</source>
        <translation>veraltet</translation>
    </message>
    <message>
        <source>running</source>
        <translation>läuft</translation>
    </message>
    <message>
        <source>paper&apos;s tables</source>
        <translation>Paper-Tabellen</translation>
    </message>
    <message>
        <source>types</source>
        <translation>Typen</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>Läufe</translation>
    </message>
    <message>
        <source>Remove this run</source>
        <translation>Diesen Lauf entfernen</translation>
    </message>
    <message>
        <source>Starts when the run before it ends</source>
        <translation>Startet nach dem vorigen Lauf</translation>
    </message>
    <message>
        <source>Remove run</source>
        <translation>Lauf entfernen</translation>
    </message>
    <message>
        <source>Learning preferences</source>
        <translation>Präferenzen werden gelernt</translation>
    </message>
    <message>
        <source>Back to a typical game</source>
        <translation>Zurück zum typischen Spiel</translation>
    </message>
    <message>
        <source>All else stays typical. Sliders cover only what was playtested, and a prediction is no proof of cause.</source>
        <translation>Alles andere bleibt typisch. Die Regler decken nur ab, was getestet wurde, und eine Vorhersage beweist keine Ursache.</translation>
    </message>
    <message>
        <source>The playtest&apos;s mix</source>
        <translation>Mischung des Playtests</translation>
    </message>
    <message>
        <source>Any other</source>
        <translation>Sonstige</translation>
    </message>
    <message>
        <source>Report</source>
        <translation>Bericht</translation>
    </message>
    <message>
        <source>A web page, a PDF or a workbook for your team.</source>
        <translation>Eine Webseite, ein PDF oder eine Arbeitsmappe für Ihr Team.</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exportieren…</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Titel</translation>
    </message>
    <message>
        <source>What was tested, and why</source>
        <translation>Was getestet wurde und warum</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Notizen</translation>
    </message>
    <message>
        <source>They open the summary.</source>
        <translation>Sie leiten die Zusammenfassung ein.</translation>
    </message>
    <message>
        <source>Change the title</source>
        <translation>Titel ändern</translation>
    </message>
    <message>
        <source>Change the notes</source>
        <translation>Notizen ändern</translation>
    </message>
    <message>
        <source>Sections</source>
        <translation>Abschnitte</translation>
    </message>
    <message>
        <source>Choose sections</source>
        <translation>Abschnitte wählen</translation>
    </message>
    <message>
        <source>A4</source>
        <translation>A4</translation>
    </message>
    <message>
        <source>Letter</source>
        <translation>US Letter</translation>
    </message>
    <message>
        <source>Paper for the PDF</source>
        <translation>Papierformat des PDFs</translation>
    </message>
    <message>
        <source>Change the paper</source>
        <translation>Papierformat ändern</translation>
    </message>
    <message>
        <source>Move a section</source>
        <translation>Abschnitt verschieben</translation>
    </message>
    <message>
        <source>Not run yet, or out of date: %1.</source>
        <translation>Noch nicht ausgeführt oder veraltet: %1.</translation>
    </message>
    <message>
        <source>Run now</source>
        <translation>Jetzt ausführen</translation>
    </message>
    <message>
        <source>Laying out the report</source>
        <translation>Bericht wird gesetzt</translation>
    </message>
    <message>
        <source>Running the analyses</source>
        <translation>Analysen werden ausgeführt</translation>
    </message>
    <message>
        <source>Run the analyses</source>
        <translation>Analysen ausführen</translation>
    </message>
    <message>
        <source>Export the report</source>
        <translation>Bericht exportieren</translation>
    </message>
    <message>
        <source>Web page (*.html);;PDF document (*.pdf);;Excel workbook (*.xlsx)</source>
        <translation>Webseite (*.html);;PDF-Dokument (*.pdf);;Excel-Arbeitsmappe (*.xlsx)</translation>
    </message>
    <message>
        <source>%1 report</source>
        <translation>%1 Bericht</translation>
    </message>
    <message>
        <source>Writing the report</source>
        <translation>Bericht wird geschrieben</translation>
    </message>
    <message>
        <source>Open it</source>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>Use the findings</source>
        <translation>Befunde nutzen</translation>
    </message>
    <message>
        <source>Test them on the next playtest…</source>
        <translation>Am nächsten Playtest prüfen…</translation>
    </message>
    <message>
        <source>Test them on a folder…</source>
        <translation>An einem Ordner prüfen…</translation>
    </message>
    <message>
        <source>Export a model for the game…</source>
        <translation>Modell für das Spiel exportieren…</translation>
    </message>
    <message>
        <source>Add types, scores and rules to a table…</source>
        <translation>Tabelle um Typen, Scores und Regeln ergänzen…</translation>
    </message>
    <message>
        <source>The next playtest</source>
        <translation>Der nächste Playtest</translation>
    </message>
    <message>
        <source>Its pairs or rankings; cancel if it has none</source>
        <translation>Seine Paare oder Ranglisten; abbrechen, falls es keine gibt</translation>
    </message>
    <message>
        <source>Testing the findings</source>
        <translation>Befunde werden geprüft</translation>
    </message>
    <message>
        <source>Test on the next playtest</source>
        <translation>Am nächsten Playtest prüfen</translation>
    </message>
    <message>
        <source>Export a model</source>
        <translation>Modell exportieren</translation>
    </message>
    <message>
        <source>Writing the model</source>
        <translation>Modell wird geschrieben</translation>
    </message>
    <message>
        <source>Save the table</source>
        <translation>Tabelle speichern</translation>
    </message>
    <message>
        <source>Applying the model</source>
        <translation>Modell wird angewendet</translation>
    </message>
    <message>
        <source>Preview of the report</source>
        <translation>Vorschau des Berichts</translation>
    </message>
    <message>
        <source>Copy table</source>
        <translation>Tabelle kopieren</translation>
    </message>
    <message>
        <source>Bins</source>
        <translation>Stufen</translation>
    </message>
    <message>
        <source>Remark</source>
        <translation>Anmerkung</translation>
    </message>
    <message>
        <source>Columns and their bins</source>
        <translation>Spalten und ihre Stufen</translation>
    </message>
    <message>
        <source>Cuts</source>
        <translation>Grenzen</translation>
    </message>
    <message>
        <source>First cut</source>
        <translation>Erste Grenze</translation>
    </message>
    <message>
        <source>Second cut</source>
        <translation>Zweite Grenze</translation>
    </message>
    <message>
        <source>A value on a cut goes low. Leave one blank for two bins.</source>
        <translation>Ein Wert auf der Grenze zählt zur unteren Stufe. Für zwei Stufen lassen Sie ein Feld leer.</translation>
    </message>
    <message>
        <source>Binning the columns</source>
        <translation>Spalten werden in Stufen geteilt</translation>
    </message>
    <message>
        <source>Drag a cut to change what low and high mean.</source>
        <translation>Ziehen Sie eine Grenze, um zu ändern, was niedrig und hoch bedeuten.</translation>
    </message>
    <message>
        <source>Each value is a condition of its own.</source>
        <translation>Jeder Wert ist eine eigene Bedingung.</translation>
    </message>
    <message>
        <source>Group the episodes by</source>
        <translation>Episoden gruppieren nach</translation>
    </message>
    <message>
        <source>The rule&apos;s episodes</source>
        <translation>Episoden der Regel</translation>
    </message>
    <message>
        <source>Held</source>
        <extracomment>Heads the count of episodes in which the rule held; &quot;Not&quot; heads the others.</extracomment>
        <translation>Traf zu</translation>
    </message>
    <message>
        <source>Not</source>
        <translation>Nicht</translation>
    </message>
    <message>
        <source>Episodes with the conditions and the outcome</source>
        <translation>Episoden mit den Bedingungen und dem Ausgang</translation>
    </message>
    <message>
        <source>Counter-examples: the conditions without the outcome</source>
        <translation>Gegenbeispiele: die Bedingungen ohne den Ausgang</translation>
    </message>
    <message>
        <source>Episodes by</source>
        <translation>Episoden nach</translation>
    </message>
    <message>
        <source>player</source>
        <translation>Spieler</translation>
    </message>
    <message>
        <source>Grouping episodes</source>
        <translation>Episoden werden gruppiert</translation>
    </message>
    <message>
        <source>%1, in %2</source>
        <extracomment>A group of episodes, and the rule that they belong to.</extracomment>
        <translation>%1, zur Regel „%2“</translation>
    </message>
    <message>
        <source>Leads to test</source>
        <translation>Zu prüfende Spuren</translation>
    </message>
    <message>
        <source>Experiences that came together</source>
        <translation>Erlebnisse, die zusammen auftraten</translation>
    </message>
    <message numerus="yes">
        <source>See all %n rule(s)</source>
        <translation>
            <numerusform>Die Regel ansehen</numerusform>
            <numerusform>Alle %n Regeln ansehen</numerusform>
        </translation>
    </message>
    <message>
        <source>Most mined rules are chance. The findings appear here once the rules have been tested.</source>
        <translation>Die meisten gefundenen Regeln sind Zufall. Die Befunde erscheinen hier, sobald die Regeln geprüft sind.</translation>
    </message>
    <message>
        <source>Overview</source>
        <translation>Überblick</translation>
    </message>
    <message>
        <source>Show the rules behind this finding, and their episodes.</source>
        <translation>Die Regeln hinter diesem Befund und ihre Episoden anzeigen.</translation>
    </message>
    <message>
        <source>Minimum support</source>
        <translation>Min. Support</translation>
    </message>
    <message>
        <source>No limit</source>
        <translation>Unbegrenzt</translation>
    </message>
    <message>
        <source>Most conditions</source>
        <translation>Max. Bedingungen</translation>
    </message>
    <message>
        <source>Shorter rules are fewer, quicker to mine and easier to act on.</source>
        <translation>Kürzere Regeln sind weniger zahlreich, schneller gefunden und leichter umzusetzen.</translation>
    </message>
    <message>
        <source>Template</source>
        <translation>Vorlage</translation>
    </message>
    <message>
        <source>Which kinds of column a rule may use.</source>
        <translation>Welche Arten von Spalten eine Regel verwenden darf.</translation>
    </message>
    <message>
        <source>Outcomes</source>
        <translation>Ausgänge</translation>
    </message>
    <message>
        <source>Mining for fewer outcomes leaves less to chance, if you choose them before looking at the rules.</source>
        <translation>Die Suche nach weniger Ausgängen überlässt weniger dem Zufall, sofern Sie sie wählen, bevor Sie die Regeln ansehen.</translation>
    </message>
    <message>
        <source>Mine one player type, or the episodes selected on any page. The bins stay as they are.</source>
        <translation>Nur in einem Spielertyp suchen oder in den Episoden, die auf einer der Seiten ausgewählt sind. Die Stufen bleiben, wie sie sind.</translation>
    </message>
    <message>
        <source>Minimum %1</source>
        <translation>Min. %1</translation>
    </message>
    <message>
        <source>Restore the defaults</source>
        <translation>Standardwerte wiederherstellen</translation>
    </message>
    <message>
        <source>Restore the mining defaults</source>
        <translation>Regelsuche zurücksetzen</translation>
    </message>
    <message>
        <source>Limit the length of rules</source>
        <translation>Regellänge begrenzen</translation>
    </message>
    <message>
        <source>Choose a template</source>
        <translation>Vorlage wählen</translation>
    </message>
    <message>
        <source>Set the minimum %1</source>
        <translation>Minimum für %1 festlegen</translation>
    </message>
    <message>
        <source>Set the minimum support</source>
        <translation>Minimum für Support festlegen</translation>
    </message>
    <message>
        <source>Every outcome</source>
        <translation>Alle Ausgänge</translation>
    </message>
    <message>
        <source>Any value</source>
        <translation>Alle Werte</translation>
    </message>
    <message>
        <source>Choose outcomes</source>
        <translation>Ausgänge wählen</translation>
    </message>
    <message>
        <source>Every episode</source>
        <translation>Alle Episoden</translation>
    </message>
    <message>
        <source>The selection</source>
        <translation>Auswahl</translation>
    </message>
    <message>
        <source>Choose the episodes to mine</source>
        <translation>Episoden für die Regelsuche wählen</translation>
    </message>
    <message>
        <source>Lines and bands are 95% intervals over players.</source>
        <translation>Linien und Bänder sind 95&#xa0;%-Intervalle über die Spieler.</translation>
    </message>
    <message>
        <source>Comparing the variants</source>
        <translation>Varianten werden verglichen</translation>
    </message>
    <message>
        <source>Show more (%1 left)</source>
        <translation>Mehr anzeigen (noch %1)</translation>
    </message>
    <message>
        <source>No variants to compare</source>
        <translation>Keine Varianten zum Vergleichen</translation>
    </message>
    <message>
        <source>Give the role “design” or “controllable” to a column that varies, such as the level, or draw player types.</source>
        <translation>Geben Sie einer Spalte mit wechselnden Werten, etwa dem Level, die Rolle „Design“ oder „Steuerbar“, oder zeichnen Sie Spielertypen.</translation>
    </message>
    <message>
        <source>By %1</source>
        <extracomment>Above a chart; %1 is a column, such as Level.</extracomment>
        <translation>Nach %1</translation>
    </message>
    <message>
        <source>Each feature by itself</source>
        <translation>Jedes Merkmal für sich</translation>
    </message>
    <message>
        <source>Every feature is tested when the rules are mined.</source>
        <translation>Bei der Regelsuche wird jedes Merkmal geprüft.</translation>
    </message>
    <message>
        <source>Clear filters</source>
        <translation>Filter aufheben</translation>
    </message>
    <message>
        <source>Save exactly the rules in the table, as CSV.</source>
        <translation>Genau die Regeln der Tabelle als CSV speichern.</translation>
    </message>
    <message>
        <source>Charts</source>
        <translation>Diagramme</translation>
    </message>
    <message>
        <source>Filtering rules</source>
        <translation>Regeln werden gefiltert</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>Export rules</source>
        <translation>Regeln exportieren</translation>
    </message>
    <message>
        <source>CSV table (*.csv)</source>
        <translation>CSV-Tabelle (*.csv)</translation>
    </message>
    <message>
        <source>rules</source>
        <translation>Regeln</translation>
    </message>
    <message>
        <source>Exporting rules</source>
        <translation>Regeln werden exportiert</translation>
    </message>
    <message numerus="yes">
        <source>Exported %n rule(s).</source>
        <translation>
            <numerusform>%n Regel exportiert.</numerusform>
            <numerusform>%n Regeln exportiert.</numerusform>
        </translation>
    </message>
    <message>
        <source>Rules by experience and type</source>
        <translation>Regeln nach Erlebnis und Typ</translation>
    </message>
    <message>
        <source>Rules by experience and value</source>
        <translation>Regeln nach Erlebnis und Wert</translation>
    </message>
    <message>
        <source>Rules by support and confidence</source>
        <translation>Regeln nach Support und Konfidenz</translation>
    </message>
    <message>
        <source>Click or drag to filter the table. Click outside the box to undo that.</source>
        <translation>Klicken oder ziehen, um die Tabelle zu filtern. Ein Klick außerhalb des Rahmens hebt das auf.</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>Ausgang</translation>
    </message>
    <message>
        <source>Feature</source>
        <translation>Merkmal</translation>
    </message>
    <message>
        <source>Evidence</source>
        <translation>Evidenz</translation>
    </message>
    <message>
        <source>The best fifth of the rules on confidence, lift, conviction or leverage.</source>
        <translation>Das beste Fünftel der Regeln nach Konfidenz, Lift, Conviction oder Leverage.</translation>
    </message>
    <message>
        <source>The rules that go into the report.</source>
        <translation>Die Regeln, die in den Bericht kommen.</translation>
    </message>
    <message>
        <source>Conditions</source>
        <translation>Bedingungen</translation>
    </message>
    <message>
        <source>How many conditions a rule has.</source>
        <translation>Wie viele Bedingungen eine Regel hat.</translation>
    </message>
    <message>
        <source>Starred</source>
        <translation>Markiert</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Suchtext</translation>
    </message>
    <message>
        <source>Search the rules</source>
        <translation>Regeln nach Text filtern</translation>
    </message>
    <message>
        <source>from</source>
        <translation>von</translation>
    </message>
    <message>
        <source>%1 from</source>
        <translation>%1 von</translation>
    </message>
    <message>
        <source>to</source>
        <translation>bis</translation>
    </message>
    <message>
        <source>%1 to</source>
        <translation>%1 bis</translation>
    </message>
    <message>
        <source>Any outcome</source>
        <translation>Alle Ausgänge</translation>
    </message>
    <message>
        <source>Any feature</source>
        <translation>Alle Merkmale</translation>
    </message>
    <message>
        <source>Any evidence</source>
        <translation>Jede Evidenz</translation>
    </message>
    <message>
        <source>Each part counts</source>
        <translation>Jeder Teil zählt</translation>
    </message>
    <message>
        <source>Supported, and every condition adds more than chance would.</source>
        <translation>Belegt, und jede Bedingung trägt mehr bei, als der Zufall es täte.</translation>
    </message>
    <message>
        <source>Chance could have given it.</source>
        <translation>Es könnte Zufall sein.</translation>
    </message>
    <message>
        <source>In the top set</source>
        <translation>In der Spitzengruppe</translation>
    </message>
    <message>
        <source>Not redundant</source>
        <translation>Nicht redundant</translation>
    </message>
    <message>
        <source>From %1 without it to %2</source>
        <translation>Von %1 ohne sie auf %2</translation>
    </message>
    <message>
        <source>%1, beyond chance</source>
        <translation>%1, mehr als Zufall</translation>
    </message>
    <message>
        <source>%1, within chance</source>
        <translation>%1, im Rahmen des Zufalls</translation>
    </message>
    <message>
        <source>Starred rules go into the report, with their notes.</source>
        <translation>Markierte Regeln kommen mit ihren Notizen in den Bericht.</translation>
    </message>
    <message>
        <source>Note for the report</source>
        <translation>Notiz für den Bericht</translation>
    </message>
    <message>
        <source>Relatives</source>
        <translation>Verwandte Regeln</translation>
    </message>
    <message>
        <source>What each condition adds</source>
        <translation>Was jede Bedingung beiträgt</translation>
    </message>
    <message>
        <source>More general and more specific</source>
        <translation>Allgemeiner und spezieller</translation>
    </message>
    <message>
        <source>Star a rule</source>
        <translation>Regel markieren</translation>
    </message>
    <message>
        <source>Unstar a rule</source>
        <translation>Markierung einer Regel entfernen</translation>
    </message>
    <message>
        <source>Annotate a rule</source>
        <translation>Notiz zu einer Regel ändern</translation>
    </message>
    <message>
        <source>Tracing the rule</source>
        <translation>Regel wird nachverfolgt</translation>
    </message>
    <message>
        <source>%1 is not among the rules that meet the settings now.</source>
        <translation>%1 gehört nicht zu den Regeln, die die aktuellen Einstellungen erfüllen.</translation>
    </message>
    <message>
        <source>Pick a rule in the table to see what is behind it.</source>
        <translation>Wählen Sie eine Regel in der Tabelle, um zu sehen, was dahintersteckt.</translation>
    </message>
    <message>
        <source>Redundant: some of its conditions alone are as often right.</source>
        <translation>Redundant: Schon ein Teil ihrer Bedingungen liegt ebenso oft richtig.</translation>
    </message>
    <message>
        <source>No outcome</source>
        <translation>Ohne Ausgang</translation>
    </message>
    <message>
        <source>Conditions met</source>
        <translation>Bed. erfüllt</translation>
    </message>
    <message>
        <source>Not met</source>
        <translation>Nicht erfüllt</translation>
    </message>
    <message>
        <source>Select these episodes</source>
        <translation>Diese Episoden auswählen</translation>
    </message>
    <message>
        <source>Select these counter-examples</source>
        <translation>Diese Gegenbeispiele auswählen</translation>
    </message>
    <message>
        <source>The same episodes as: %1</source>
        <translation>Dieselben Episoden wie: %1</translation>
    </message>
    <message>
        <source>%1 without %2</source>
        <translation>%1 ohne %2</translation>
    </message>
    <message>
        <source>%1 with %2</source>
        <translation>%1 mit %2</translation>
    </message>
    <message>
        <source>None meets the thresholds</source>
        <translation>Keine erreicht die Schwellenwerte</translation>
    </message>
    <message numerus="yes">
        <source>List its %n relative(s)</source>
        <translation>
            <numerusform>%n verwandte Regel auflisten</numerusform>
            <numerusform>%n verwandte Regeln auflisten</numerusform>
        </translation>
    </message>
    <message>
        <source>★ Starred</source>
        <translation>★ Markiert</translation>
    </message>
    <message>
        <source>☆ Star</source>
        <translation>☆ Markieren</translation>
    </message>
    <message>
        <source>Counter-examples of %1</source>
        <translation>Gegenbeispiele zu %1</translation>
    </message>
    <message>
        <source>When</source>
        <translation>Wenn</translation>
    </message>
    <message>
        <source>The conditions, which all hold at once.</source>
        <translation>Die Bedingungen, die alle zugleich gelten.</translation>
    </message>
    <message>
        <source>Then</source>
        <translation>Dann</translation>
    </message>
    <message>
        <source>The outcome that tended to come with them.</source>
        <translation>Der Ausgang, der damit oft einherging.</translation>
    </message>
    <message>
        <source>How many different players those episodes come from.</source>
        <translation>Von wie vielen verschiedenen Spielern diese Episoden stammen.</translation>
    </message>
    <message>
        <source>The episodes with both the conditions and the outcome.</source>
        <translation>Die Episoden, auf die Bedingungen und Ausgang zutreffen.</translation>
    </message>
    <message>
        <source>Contextual, adaptive, dynamic or static, by what the conditions are about.</source>
        <translation>Kontextuell, adaptiv, dynamisch oder statisch, je nachdem, was die Bedingungen betreffen.</translation>
    </message>
    <message>
        <source>Top set</source>
        <translation>Spitzengruppe</translation>
    </message>
    <message>
        <source>In the best fifth on confidence, lift, conviction or leverage.</source>
        <translation>Im besten Fünftel nach Konfidenz, Lift, Conviction oder Leverage.</translation>
    </message>
    <message>
        <source>Redundant</source>
        <translation>Redundant</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>ja</translation>
    </message>
    <message>
        <source>Mining</source>
        <translation>Suche</translation>
    </message>
    <message>
        <source>Which rules are found</source>
        <translation>Welche Regeln gefunden werden</translation>
    </message>
    <message>
        <source>Filters</source>
        <translation>Filter</translation>
    </message>
    <message>
        <source>Which of them the table shows</source>
        <translation>Welche davon die Tabelle zeigt</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>Regel</translation>
    </message>
    <message>
        <source>What is behind the picked rule</source>
        <translation>Was hinter der gewählten Regel steckt</translation>
    </message>
    <message>
        <source>The few results that chance does not explain</source>
        <translation>Die wenigen Ergebnisse, die der Zufall nicht erklärt</translation>
    </message>
    <message>
        <source>How the variants and player types compare</source>
        <translation>Varianten und Spielertypen im Vergleich</translation>
    </message>
    <message>
        <source>All rules</source>
        <translation>Alle Regeln</translation>
    </message>
    <message>
        <source>Sort, filter, trace and export every rule</source>
        <translation>Alle Regeln sortieren, filtern, nachverfolgen und exportieren</translation>
    </message>
    <message>
        <source>What low, mid and high mean for each column</source>
        <translation>Was niedrig, mittel und hoch in jeder Spalte bedeuten</translation>
    </message>
    <message>
        <source>those of one finding</source>
        <translation>die zu einem Befund</translation>
    </message>
    <message>
        <source>one rule and its relatives</source>
        <translation>eine Regel und ihre Verwandten</translation>
    </message>
    <message>
        <source>Move the cuts of %1</source>
        <translation>Grenzen von %1 verschieben</translation>
    </message>
    <message>
        <source>Mine rules</source>
        <translation>Regeln suchen</translation>
    </message>
    <message>
        <source>When each experience arises</source>
        <translation>Wann welches Erlebnis entsteht</translation>
    </message>
    <message>
        <source>Mine again</source>
        <translation>Erneut suchen</translation>
    </message>
    <message>
        <source>There is nothing to mine yet</source>
        <translation>Es lassen sich noch keine Regeln suchen</translation>
    </message>
    <message>
        <source>Go to the data</source>
        <translation>Zu den Daten</translation>
    </message>
    <message>
        <source>When does each experience arise?</source>
        <translation>Wann entsteht welches Erlebnis?</translation>
    </message>
    <message>
        <source>Playatlas finds the conditions that went with each rating, tests them all against chance, and tells you the few that hold up.</source>
        <translation>Playatlas findet die Bedingungen, die mit jeder Bewertung einhergingen, prüft alle gegen den Zufall und nennt Ihnen die wenigen, die standhalten.</translation>
    </message>
    <message>
        <source>These rules are out of date: the data or the settings have changed.</source>
        <translation>Diese Regeln sind veraltet: Die Daten oder die Einstellungen haben sich geändert.</translation>
    </message>
    <message>
        <source>These rules have not been tested against chance.</source>
        <translation>Diese Regeln wurden nicht gegen den Zufall geprüft.</translation>
    </message>
    <message>
        <source>Test them</source>
        <translation>Prüfen</translation>
    </message>
    <message>
        <source>Views of the map</source>
        <translation>Ansichten der Karte</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>Karte</translation>
    </message>
    <message>
        <source>Arrow keys move over the map, and with Shift pan it. Space starts and ends a gesture, Enter closes a polygon, and + and − zoom.</source>
        <translation>Die Pfeiltasten bewegen den Zeiger über die Karte, mit Umschalt verschieben sie die Karte. Die Leertaste beginnt und beendet eine Geste, die Eingabetaste schließt ein Polygon, + und − zoomen.</translation>
    </message>
    <message>
        <source>Pan</source>
        <translation>Verschieben</translation>
    </message>
    <message>
        <source>Lasso</source>
        <translation>Lasso</translation>
    </message>
    <message>
        <source>Polygon</source>
        <translation>Polygon</translation>
    </message>
    <message>
        <source>Brush</source>
        <translation>Pinsel</translation>
    </message>
    <message>
        <source>Eraser</source>
        <translation>Radierer</translation>
    </message>
    <message>
        <source>Fill</source>
        <translation>Füllen</translation>
    </message>
    <message>
        <source>Drag to pan, scroll to zoom, and click a type to select its episodes.</source>
        <translation>Ziehen verschiebt, Scrollen zoomt, ein Klick auf einen Typ wählt seine Episoden aus.</translation>
    </message>
    <message>
        <source>Drag around a valley to make a type. Shift adds to the current type; Ctrl takes away.</source>
        <translation>Ein Tal umfahren ergibt einen Typ. Umschalt erweitert den aktuellen Typ, Strg nimmt weg.</translation>
    </message>
    <message>
        <source>Click each corner, then double-click or press Enter. Shift adds; Ctrl takes away.</source>
        <translation>Ecken anklicken, dann Doppelklick oder Eingabetaste. Umschalt erweitert, Strg nimmt weg.</translation>
    </message>
    <message>
        <source>Paint the current type. [ and ] change the size of the brush.</source>
        <translation>Den aktuellen Typ malen. [ und ] ändern die Größe des Pinsels.</translation>
    </message>
    <message>
        <source>Rub types out. [ and ] change the size of the eraser.</source>
        <translation>Typen wegradieren. [ und ] ändern die Größe des Radierers.</translation>
    </message>
    <message>
        <source>Press in a valley, and drag away to raise the water. Shift adds; Ctrl takes away.</source>
        <translation>In ein Tal klicken und ziehen, damit das Wasser steigt. Umschalt erweitert, Strg nimmt weg.</translation>
    </message>
    <message>
        <source>Radius %1</source>
        <translation>Radius %1</translation>
    </message>
    <message>
        <source>Dots by type</source>
        <translation>Punkte nach Typ</translation>
    </message>
    <message>
        <source>Dots by %1</source>
        <translation>Punkte nach %1</translation>
    </message>
    <message>
        <source>Point at a place to read every feature there. Click a feature to see it large.</source>
        <translation>Auf eine Stelle zeigen, um dort alle Merkmale abzulesen. Ein Klick vergrößert ein Merkmal.</translation>
    </message>
    <message>
        <source>No episodes</source>
        <translation>Keine Episoden</translation>
    </message>
    <message numerus="yes">
        <source>%n episode(s): %1</source>
        <translation>
            <numerusform>%n Episode: %1</numerusform>
            <numerusform>%n Episoden: %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Counting episodes</source>
        <translation>Episoden werden gezählt</translation>
    </message>
    <message>
        <source>Change the density radius</source>
        <translation>Dichteradius ändern</translation>
    </message>
    <message>
        <source>Show tiled</source>
        <translation>Gekachelt anzeigen</translation>
    </message>
    <message>
        <source>Landscape</source>
        <translation>Landschaft</translation>
    </message>
    <message>
        <source>The U-matrix. Low ground holds episodes that are alike; ridges part those that differ.</source>
        <translation>Die U-Matrix. In Senken liegen ähnliche Episoden; Grate trennen unterschiedliche.</translation>
    </message>
    <message>
        <source>Density</source>
        <translation>Dichte</translation>
    </message>
    <message>
        <source>The P-matrix: how many episodes resemble each place on the map.</source>
        <translation>Die P-Matrix: wie viele Episoden jeder Stelle der Karte ähneln.</translation>
    </message>
    <message>
        <source>Combined</source>
        <translation>Kombiniert</translation>
    </message>
    <message>
        <source>U*: the landscape, lowered where episodes are dense and raised where they are sparse.</source>
        <translation>U*: die Landschaft, abgesenkt, wo Episoden dicht liegen, und angehoben, wo sie rar sind.</translation>
    </message>
    <message>
        <source>Features</source>
        <translation>Merkmale</translation>
    </message>
    <message>
        <source>The component planes: each feature&apos;s value all over the map.</source>
        <translation>Die Komponentenebenen: der Wert jedes Merkmals auf der ganzen Karte.</translation>
    </message>
    <message>
        <source>Colour of the dots</source>
        <translation>Farbe der Punkte</translation>
    </message>
    <message>
        <source>The column that colours the episodes&apos; dots</source>
        <translation>Die Spalte, nach der die Punkte der Episoden gefärbt werden</translation>
    </message>
    <message>
        <source>Centre the map</source>
        <translation>Karte zentrieren</translation>
    </message>
    <message>
        <source>Import and export</source>
        <translation>Import und Export</translation>
    </message>
    <message>
        <source>%1 (%2)
%3</source>
        <translation>%1 (%2)
%3</translation>
    </message>
    <message>
        <source>Radius</source>
        <translation>Radius</translation>
    </message>
    <message>
        <source>How alike an episode must be to count as nearby. At 100%, the Pareto radius, a fifth of all episodes are near a typical one.</source>
        <translation>Wie ähnlich eine Episode sein muss, um als nah zu gelten. Bei 100&#xa0;%, dem Pareto-Radius, liegt ein Fünftel aller Episoden nahe einer typischen.</translation>
    </message>
    <message>
        <source>One row a player</source>
        <translation>Eine Zeile je Spieler</translation>
    </message>
    <message>
        <source>Maps each player&apos;s mean, so that all their episodes have one type.</source>
        <translation>Bildet den Mittelwert jedes Spielers ab, sodass alle seine Episoden denselben Typ haben.</translation>
    </message>
    <message>
        <source>Colour-blind-safe landscape</source>
        <translation>Farben für Farbsehschwäche</translation>
    </message>
    <message>
        <source>From dark blue valleys to pale yellow ridges.</source>
        <translation>Von dunkelblauen Tälern bis zu hellgelben Graten.</translation>
    </message>
    <message>
        <source>Train slowly, to watch</source>
        <translation>Langsam trainieren und zusehen</translation>
    </message>
    <message>
        <source>Pauses after each epoch. The map comes out the same.</source>
        <translation>Hält nach jeder Epoche kurz an. Die Karte wird dieselbe.</translation>
    </message>
    <message>
        <source>Join opposite edges (toroid)</source>
        <translation>Ränder verbinden (Torus)</translation>
    </message>
    <message>
        <source>Without edges, no episodes are pushed into a corner.</source>
        <translation>Ohne Ränder werden keine Episoden in eine Ecke gedrängt.</translation>
    </message>
    <message>
        <source>Those that show clusters</source>
        <translation>Alle, die Cluster zeigen</translation>
    </message>
    <message>
        <source>Chosen by hand</source>
        <translation>Von Hand gewählt</translation>
    </message>
    <message>
        <source>Forward selection</source>
        <translation>Vorwärtsselektion</translation>
    </message>
    <message>
        <source>Features of the map</source>
        <translation>Merkmale der Karte</translation>
    </message>
    <message>
        <source>Steps to take</source>
        <translation>Anzahl Schritte</translation>
    </message>
    <message>
        <source>Change the map&apos;s features</source>
        <translation>Merkmale der Karte ändern</translation>
    </message>
    <message>
        <source>Change the map&apos;s rows</source>
        <translation>Datenzeilen der Karte ändern</translation>
    </message>
    <message>
        <source>Change the landscape&apos;s colours</source>
        <translation>Farben der Landschaft ändern</translation>
    </message>
    <message>
        <source>Middle 95% to 0–1</source>
        <translation>Mittlere 95&#xa0;% auf 0–1</translation>
    </message>
    <message>
        <source>Whole range to 0–1</source>
        <translation>Ganzer Bereich auf 0–1</translation>
    </message>
    <message>
        <source>Quantization error: how far episodes lie from their places on the map. Topographic error: the share of episodes whose two best places are not neighbours.</source>
        <translation>Quantisierungsfehler: wie weit Episoden von ihrer Stelle auf der Karte entfernt liegen. Topografischer Fehler: der Anteil der Episoden, deren zwei beste Stellen nicht benachbart sind.</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Zeilen</translation>
    </message>
    <message>
        <source>Epochs</source>
        <translation>Epochen</translation>
    </message>
    <message>
        <source>How often the map sees every episode.</source>
        <translation>Wie oft die Karte jede Episode sieht.</translation>
    </message>
    <message>
        <source>Scaling</source>
        <translation>Skalierung</translation>
    </message>
    <message>
        <source>Brings features to one size, so that none outweighs the others by its unit.</source>
        <translation>Bringt die Merkmale auf eine gemeinsame Skala, damit keines durch seine Einheit überwiegt.</translation>
    </message>
    <message>
        <source>Change the map&apos;s epochs</source>
        <translation>Epochen der Karte ändern</translation>
    </message>
    <message>
        <source>Change the map&apos;s scaling</source>
        <translation>Skalierung der Karte ändern</translation>
    </message>
    <message>
        <source>Change the map&apos;s edges</source>
        <translation>Ränder der Karte ändern</translation>
    </message>
    <message>
        <source>Change the map&apos;s grid</source>
        <translation>Raster der Karte ändern</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Farbe</translation>
    </message>
    <message>
        <source>Merge into</source>
        <translation>Vereinen mit</translation>
    </message>
    <message>
        <source>Select the typical episodes</source>
        <translation>Typische Episoden auswählen</translation>
    </message>
    <message>
        <source>Name of the type</source>
        <translation>Name des Typs</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Delete %1</source>
        <translation>%1 löschen</translation>
    </message>
    <message>
        <source>Typical of %1</source>
        <translation>Typisch für %1</translation>
    </message>
    <message>
        <source>%1: most often %2</source>
        <translation>%1: am häufigsten %2</translation>
    </message>
    <message>
        <source>Rename %1</source>
        <translation>%1 umbenennen</translation>
    </message>
    <message>
        <source>Recolour %1</source>
        <translation>%1 umfärben</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Blau</translation>
    </message>
    <message>
        <source>Orange</source>
        <translation>Orange</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>Grün</translation>
    </message>
    <message>
        <source>Pink</source>
        <translation>Rosa</translation>
    </message>
    <message>
        <source>Vermilion</source>
        <translation>Zinnober</translation>
    </message>
    <message>
        <source>Sky</source>
        <translation>Himmelblau</translation>
    </message>
    <message>
        <source>Sand</source>
        <translation>Sand</translation>
    </message>
    <message>
        <source>Wine</source>
        <translation>Weinrot</translation>
    </message>
    <message>
        <source>Indigo</source>
        <translation>Indigo</translation>
    </message>
    <message>
        <source>Olive</source>
        <translation>Oliv</translation>
    </message>
    <message>
        <source>Teal</source>
        <translation>Petrol</translation>
    </message>
    <message>
        <source>Grey</source>
        <translation>Grau</translation>
    </message>
    <message>
        <source>Another…</source>
        <translation>Andere…</translation>
    </message>
    <message>
        <source>Merge %1</source>
        <translation>%1 mit anderem Typ vereinen</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Spieler</translation>
    </message>
    <message>
        <source>By type</source>
        <translation>Nach Typ</translation>
    </message>
    <message>
        <source>Each type&apos;s size and means, in the features&apos; own units.</source>
        <translation>Größe und Mittelwerte jedes Typs, in den Einheiten der Merkmale.</translation>
    </message>
    <message>
        <source>By player</source>
        <translation>Nach Spieler</translation>
    </message>
    <message>
        <source>How each player&apos;s episodes split between the types.</source>
        <translation>Wie sich die Episoden jedes Spielers auf die Typen verteilen.</translation>
    </message>
    <message>
        <source>Selection curve</source>
        <translation>Selektionskurve</translation>
    </message>
    <message>
        <source>The errors at each step of forward selection. Click a step to take it.</source>
        <translation>Die Fehler in jedem Schritt der Vorwärtsselektion. Ein Klick übernimmt einen Schritt.</translation>
    </message>
    <message>
        <source>Types</source>
        <translation>Typen</translation>
    </message>
    <message>
        <source>Number to suggest</source>
        <translation>Anzahl der Typen</translation>
    </message>
    <message>
        <source>Import from Databionic ESOM…</source>
        <translation>Import aus Databionic ESOM…</translation>
    </message>
    <message>
        <source>Player %1</source>
        <translation>Spieler %1</translation>
    </message>
    <message>
        <source>Suggest types</source>
        <translation>Typen vorschlagen</translation>
    </message>
    <message>
        <source>Train the map</source>
        <translation>Karte trainieren</translation>
    </message>
    <message>
        <source>The map is out of date: its data or settings have changed.</source>
        <translation>Die Karte ist veraltet: Ihre Daten oder Einstellungen haben sich geändert.</translation>
    </message>
    <message>
        <source>Train again</source>
        <translation>Erneut trainieren</translation>
    </message>
    <message>
        <source>Cut into segments</source>
        <translation>In Segmente teilen</translation>
    </message>
    <message>
        <source>Which kinds of player do you have?</source>
        <translation>Welche Arten von Spielern haben Sie?</translation>
    </message>
    <message>
        <source>The map needs numbers about play</source>
        <translation>Die Karte braucht Zahlen zum Spielverhalten</translation>
    </message>
    <message>
        <source>Give at least one column of numbers, such as a score or a count of deaths, the role “observable”.</source>
        <translation>Geben Sie mindestens einer Zahlenspalte, etwa der Punktzahl oder der Zahl der Tode, die Rolle „Beobachtbar“.</translation>
    </message>
    <message>
        <source>The episodes have changed</source>
        <translation>Die Episoden haben sich geändert</translation>
    </message>
    <message>
        <source>Train the map again. Your types are kept, and carry over through their episodes.</source>
        <translation>Trainieren Sie die Karte erneut. Ihre Typen bleiben erhalten und werden anhand ihrer Episoden übertragen.</translation>
    </message>
    <message>
        <source>See your players as a landscape</source>
        <translation>Sehen Sie Ihre Spieler als Landschaft</translation>
    </message>
    <message>
        <source>The map puts episodes that were played alike close together, and raises ridges between those that were not. Draw around its valleys to name your player types, or have some suggested.</source>
        <translation>Die Karte legt ähnlich gespielte Episoden nah zusammen und zieht Grate zwischen unähnlichen. Umfahren Sie die Täler, um Ihre Spielertypen zu benennen, oder lassen Sie sich welche vorschlagen.</translation>
    </message>
    <message>
        <source>Draw around a valley with the lasso, or press Suggest types.</source>
        <translation>Umfahren Sie ein Tal mit dem Lasso oder klicken Sie auf „Typen vorschlagen“.</translation>
    </message>
    <message>
        <source>Train the map to find some.</source>
        <translation>Trainieren Sie die Karte, um Typen zu finden.</translation>
    </message>
    <message>
        <source>Map one row a player</source>
        <translation>Eine Zeile je Spieler abbilden</translation>
    </message>
    <message>
        <source>Epoch %1 of %2</source>
        <translation>Epoche %1 von %2</translation>
    </message>
    <message>
        <source>The suggestion has replaced your types. Undo brings them back.</source>
        <translation>Der Vorschlag hat Ihre Typen ersetzt. „Rückgängig“ holt sie zurück.</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Export positions and types as CSV…</source>
        <translation>Positionen und Typen als CSV exportieren…</translation>
    </message>
    <message>
        <source>Export for Databionic ESOM…</source>
        <translation>Export für Databionic ESOM…</translation>
    </message>
    <message>
        <source>Import a map or types</source>
        <translation>Karte oder Typen importieren</translation>
    </message>
    <message>
        <source>Databionic ESOM files (%1)</source>
        <translation>Databionic-ESOM-Dateien (%1)</translation>
    </message>
    <message>
        <source>Importing</source>
        <translation>Wird importiert</translation>
    </message>
    <message>
        <source>The imported types have replaced yours. Undo brings them back.</source>
        <translation>Die importierten Typen haben Ihre ersetzt. „Rückgängig“ holt sie zurück.</translation>
    </message>
    <message>
        <source>Import a map</source>
        <translation>Karte importieren</translation>
    </message>
    <message>
        <source>Export the map as .wts, .umx, .bm and .cls</source>
        <translation>Karte als .wts, .umx, .bm und .cls exportieren</translation>
    </message>
    <message>
        <source>Databionic ESOM weights (*.wts)</source>
        <translation>Databionic-ESOM-Gewichte (*.wts)</translation>
    </message>
    <message>
        <source>Export positions and types</source>
        <translation>Positionen und Typen exportieren</translation>
    </message>
    <message>
        <source>%1 types</source>
        <translation>%1 Typen</translation>
    </message>
    <message>
        <source>Replace files</source>
        <translation>Dateien ersetzen</translation>
    </message>
    <message>
        <source>Replace %1?</source>
        <translation>%1 ersetzen?</translation>
    </message>
    <message>
        <source>Exporting</source>
        <translation>Wird exportiert</translation>
    </message>
    <message>
        <source>Exported %1.</source>
        <translation>Exportiert: %1.</translation>
    </message>
    <message>
        <source>Comments</source>
        <translation>Kommentare</translation>
    </message>
    <message>
        <source>Comment</source>
        <translation>Kommentar</translation>
    </message>
    <message>
        <source>Chosen by hand, so they illustrate and do not measure.</source>
        <translation>Von Hand ausgewählt: Sie veranschaulichen, messen aber nichts.</translation>
    </message>
    <message>
        <source>Out of date: the data or the settings have changed since this was worked out.</source>
        <translation>Veraltet: Die Daten oder die Einstellungen haben sich seit der Berechnung geändert.</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>Zusammenfassung</translation>
    </message>
    <message>
        <source>The data is simulated: this game and its players do not exist.</source>
        <translation>Die Daten sind simuliert: Dieses Spiel und seine Spieler gibt es nicht.</translation>
    </message>
    <message>
        <source>How the variants compare</source>
        <translation>Die Varianten im Vergleich</translation>
    </message>
    <message>
        <source>In the players&apos; words</source>
        <translation>Stimmen der Spieler</translation>
    </message>
    <message>
        <source>Data and settings</source>
        <translation>Daten und Einstellungen</translation>
    </message>
    <message>
        <source>Not in this report</source>
        <translation>Nicht in diesem Bericht</translation>
    </message>
    <message>
        <source>No analysis has been run yet.</source>
        <translation>Es wurde noch keine Analyse ausgeführt.</translation>
    </message>
    <message>
        <source>Episodes from %1.</source>
        <translation>Episoden aus %1.</translation>
    </message>
    <message>
        <source>Pairs from %1.</source>
        <translation>Paare aus %1.</translation>
    </message>
    <message numerus="yes">
        <source>Reading the files raised %n notice(s), which the study lists.</source>
        <translation>
            <numerusform>Beim Lesen der Dateien gab es %n Hinweis, den die Studie aufführt.</numerusform>
            <numerusform>Beim Lesen der Dateien gab es %n Hinweise, die die Studie aufführt.</numerusform>
        </translation>
    </message>
    <message>
        <source>Repeating this report</source>
        <translation>Diesen Bericht reproduzieren</translation>
    </message>
    <message>
        <source>Playatlas %1 made it with seed %2. The same files and seed give the same results on any number of threads.</source>
        <translation>Erstellt mit Playatlas %1 und dem Seed %2. Dieselben Dateien und derselbe Seed liefern mit jeder Zahl von Threads dieselben Ergebnisse.</translation>
    </message>
    <message>
        <source>Share of episodes</source>
        <translation>Anteil der Episoden</translation>
    </message>
    <message>
        <source>Shares of the types</source>
        <translation>Anteile der Typen</translation>
    </message>
    <message>
        <source>Beyond chance</source>
        <translation>Mehr als Zufall</translation>
    </message>
    <message>
        <source>no</source>
        <translation>nein</translation>
    </message>
    <message>
        <source>Dots are the new playtest, with 95% intervals over players; ticks are the first.</source>
        <translation>Punkte zeigen den neuen Playtest, mit 95&#xa0;%-Intervallen über die Spieler; Striche zeigen den ersten.</translation>
    </message>
    <message>
        <source>The new playtest&apos;s episodes, on the first playtest&apos;s map.</source>
        <translation>Die Episoden des neuen Playtests auf der Karte des ersten.</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>Urteil</translation>
    </message>
    <message>
        <source>Preference models on the new playtest</source>
        <translation>Präferenzmodelle im neuen Playtest</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>Frage</translation>
    </message>
    <message>
        <source>Accuracy before</source>
        <translation>Genauigkeit vorher</translation>
    </message>
    <message>
        <source>Accuracy now</source>
        <translation>Genauigkeit jetzt</translation>
    </message>
    <message>
        <source>Baseline now</source>
        <translation>Baseline jetzt</translation>
    </message>
    <message>
        <source>Rules on the new playtest</source>
        <translation>Regeln im neuen Playtest</translation>
    </message>
    <message>
        <source>Confidence before</source>
        <translation>Konfidenz vorher</translation>
    </message>
    <message>
        <source>Confidence now</source>
        <translation>Konfidenz jetzt</translation>
    </message>
    <message>
        <source>All episodes now</source>
        <translation>Alle Episoden jetzt</translation>
    </message>
    <message>
        <source>A finding held up if it clearly beats the baseline on the new players, going by a 95% interval over them. It did not hold if it does not, and is also clearly weaker than before. Otherwise it is unclear.</source>
        <translation>Ein Befund ist bestätigt, wenn er bei den neuen Spielern die Baseline klar schlägt, gemessen an einem 95&#xa0;%-Intervall über diese Spieler. Er ist nicht bestätigt, wenn er das nicht tut und zudem klar schwächer ist als zuvor. Andernfalls ist er unklar.</translation>
    </message>
    <message>
        <source>Filter rows</source>
        <translation>Zeilen filtern</translation>
    </message>
    <message>
        <source>The first %1 of %2 rows. The HTML report and the workbook have all.</source>
        <translation>Die ersten %1 von %2 Zeilen. Der HTML-Bericht und die Arbeitsmappe enthalten alle.</translation>
    </message>
    <message numerus="yes">
        <source>Not shown: %n more design or controllable column(s). The Rules page has them all.</source>
        <translation>
            <numerusform>Nicht gezeigt: %n weitere Spalte der Rolle „Design“ oder „Steuerbar“. Die Seite „Regeln“ zeigt alle.</numerusform>
            <numerusform>Nicht gezeigt: %n weitere Spalten der Rolle „Design“ oder „Steuerbar“. Die Seite „Regeln“ zeigt alle.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The strongest %1 of %n single feature(s).</source>
        <translation>
            <numerusform>Das stärkste Einzelmerkmal (%1 von %n).</numerusform>
            <numerusform>Die stärksten Einzelmerkmale (%1 von %n).</numerusform>
        </translation>
    </message>
    <message>
        <source>Only the episodes of %1 count.</source>
        <translation>Es zählen nur die Episoden aus %1.</translation>
    </message>
    <message>
        <source>No difference between the variants is supported: chance could explain them all.</source>
        <translation>Kein Unterschied zwischen den Varianten ist belegt: Alle könnten Zufall sein.</translation>
    </message>
    <message>
        <source>Page %1 of %2</source>
        <translation>Seite %1 von %2</translation>
    </message>
    <message>
        <source>Player types want different things.</source>
        <translation>Die Spielertypen wollen Verschiedenes.</translation>
    </message>
    <message>
        <source>What wins: %1.</source>
        <translation>Was gewinnt: %1.</translation>
    </message>
    <message>
        <source>Preference models</source>
        <translation>Präferenzmodelle</translation>
    </message>
    <message>
        <source>Clear answers</source>
        <translation>Eindeutige Antworten</translation>
    </message>
    <message>
        <source>Baseline</source>
        <translation>Baseline</translation>
    </message>
    <message>
        <source>This run did not finish, so some models are missing.</source>
        <translation>Dieser Lauf wurde nicht abgeschlossen, daher fehlen einige Modelle.</translation>
    </message>
    <message numerus="yes">
        <source>%n more question(s) follow below.</source>
        <translation>
            <numerusform>%n weitere Frage folgt unten.</numerusform>
            <numerusform>%n weitere Fragen folgen unten.</numerusform>
        </translation>
    </message>
    <message>
        <source>Other folds</source>
        <translation>Andere Folds</translation>
    </message>
    <message>
        <source>%1 against %2</source>
        <translation>%1 gegen %2</translation>
    </message>
    <message>
        <source>Each step is the usual difference between two compared games. A faint bar is small, or was selected in few folds, and may be chance.</source>
        <translation>Jeder Schritt ist der übliche Unterschied zwischen zwei verglichenen Spielen. Ein blasser Balken ist klein oder wurde nur in wenigen Folds gewählt und kann Zufall sein.</translation>
    </message>
    <message>
        <source>A bar is for the average player, and its line spans the player types.</source>
        <translation>Ein Balken gilt für den durchschnittlichen Spieler; seine Linie zeigt die Spanne der Spielertypen.</translation>
    </message>
    <message>
        <source>Weights for each type do not clearly predict better, so differences between these columns may be chance.</source>
        <translation>Gewichte je Typ liefern keine klar bessere Vorhersage, daher können Unterschiede zwischen diesen Spalten Zufall sein.</translation>
    </message>
    <message>
        <source>The chance that each type picks the game with this difference. A dot marks a controllable feature.</source>
        <translation>Die Wahrscheinlichkeit, mit der jeder Typ das Spiel mit diesem Unterschied wählt. Ein Punkt kennzeichnet ein steuerbares Merkmal.</translation>
    </message>
    <message>
        <source>Difference</source>
        <translation>Differenz</translation>
    </message>
    <message>
        <source>Clearly better</source>
        <translation>Klar besser</translation>
    </message>
    <message>
        <source>These runs have no answered question in common.</source>
        <translation>Diese Läufe haben keine beantwortete Frage gemeinsam.</translation>
    </message>
    <message>
        <source>The columns, their roles or the pairs changed between the runs.</source>
        <translation>Die Spalten, ihre Rollen oder die Paare haben sich zwischen den Läufen geändert.</translation>
    </message>
    <message>
        <source>The player types changed between the runs.</source>
        <translation>Die Spielertypen haben sich zwischen den Läufen geändert.</translation>
    </message>
    <message>
        <source>Both runs had the same data and parameters.</source>
        <translation>Beide Läufe hatten dieselben Daten und Parameter.</translation>
    </message>
    <message>
        <source>A difference is measured answer by answer, with a 95% interval over players. That needs the same answers in the same folds.</source>
        <translation>Eine Differenz wird Antwort für Antwort gemessen, mit einem 95&#xa0;%-Intervall über die Spieler. Dafür sind dieselben Antworten in denselben Folds nötig.</translation>
    </message>
    <message>
        <source>These rules have not been tested, and most mined rules are chance.</source>
        <translation>Diese Regeln wurden nicht geprüft, und die meisten gefundenen Regeln sind Zufall.</translation>
    </message>
    <message>
        <source>%1 Note: %2</source>
        <translation>%1 Notiz: %2</translation>
    </message>
    <message>
        <source>Starred rules</source>
        <translation>Markierte Regeln</translation>
    </message>
    <message>
        <source>The top set (the best fifth on some metric) by experience and type.</source>
        <translation>Die Spitzengruppe (das beste Fünftel nach mindestens einer Kennzahl) nach Erlebnis und Typ.</translation>
    </message>
    <message>
        <source>The top set by experience and value.</source>
        <translation>Die Spitzengruppe nach Erlebnis und Wert.</translation>
    </message>
    <message>
        <source>Every rule, by how many episodes it covers and how often it is right.</source>
        <translation>Alle Regeln danach, wie viele Episoden sie abdecken und wie oft sie richtig liegen.</translation>
    </message>
    <message>
        <source>The strongest %1 of the %2 rules that are not redundant. The Rules page exports them all.</source>
        <translation>Die %1 stärksten der %2 nicht redundanten Regeln. Die Seite „Regeln“ exportiert alle.</translation>
    </message>
    <message>
        <source>The rules that are not redundant, strongest first.</source>
        <translation>Die nicht redundanten Regeln, die stärkste zuerst.</translation>
    </message>
    <message>
        <source>Columns whose values were dropped or cut differently.</source>
        <translation>Spalten, deren Werte verworfen oder anders eingeteilt wurden.</translation>
    </message>
    <message>
        <source>What was done</source>
        <translation>Vorgehen</translation>
    </message>
    <message>
        <source>Each type&apos;s size, and its means in the features&apos; own units.</source>
        <translation>Größe und Mittelwerte jedes Typs, in den Einheiten der Merkmale.</translation>
    </message>
    <message>
        <source>Similar episodes lie close together. Low ground holds episodes that are alike, and ridges part those that differ.</source>
        <translation>Ähnliche Episoden liegen nah beieinander. In Senken sammeln sich gleichartige, Grate trennen unterschiedliche.</translation>
    </message>
    <message>
        <source>The map wraps around: each edge joins the opposite one.</source>
        <translation>Die Karte ist in sich geschlossen: Jeder Rand grenzt an den gegenüberliegenden.</translation>
    </message>
    <message>
        <source>The same map, coloured by how crowded it is and by the features.</source>
        <translation>Dieselbe Karte, gefärbt nach der Dichte und nach den Merkmalen.</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1. %2</translation>
    </message>
    <message>
        <source>What sets it apart, with its means on the right.</source>
        <translation>Was diesen Typ auszeichnet; rechts seine Mittelwerte.</translation>
    </message>
    <message>
        <source>The episodes have changed since the map was trained.</source>
        <translation>Die Episoden haben sich seit dem Training der Karte geändert.</translation>
    </message>
    <message>
        <source>They are %1.</source>
        <translation>Die Typen heißen %1.</translation>
    </message>
    <message>
        <source>How the map was made</source>
        <translation>Wie die Karte entstand</translation>
    </message>
    <message>
        <source>Forward selection. The map took the shaded step.</source>
        <translation>Vorwärtsselektion. Die Karte verwendet den hinterlegten Schritt.</translation>
    </message>
    <message>
        <source>The workbook cannot be made: %1</source>
        <translation>Die Arbeitsmappe kann nicht erstellt werden: %1</translation>
    </message>
    <message>
        <source>Out of date - %1</source>
        <translation>Veraltet - %1</translation>
    </message>
    <message>
        <source>Sheet %1: %2</source>
        <translation>Blatt %1: %2</translation>
    </message>
    <message>
        <source>The name of a report ends in .html, .pdf or .xlsx, and %1 does not.</source>
        <translation>Der Name eines Berichts muss auf .html, .pdf oder .xlsx enden; bei %1 ist das nicht der Fall.</translation>
    </message>
    <message>
        <source>Selected episodes</source>
        <translation>Ausgewählte Episoden</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>Zeitleiste</translation>
    </message>
    <message>
        <source>Take this comment out of the report</source>
        <translation>Diesen Kommentar aus dem Bericht entfernen</translation>
    </message>
    <message>
        <source>Quote this comment in the report</source>
        <translation>Diesen Kommentar im Bericht zitieren</translation>
    </message>
    <message>
        <source>Choose comments</source>
        <translation>Kommentare wählen</translation>
    </message>
    <message>
        <source>Choose how to read it…</source>
        <translation>Leseoptionen wählen…</translation>
    </message>
    <message>
        <source>Save the study</source>
        <translation>Studie speichern</translation>
    </message>
    <message>
        <source>Playatlas study (*.%1)</source>
        <translation>Playatlas-Studie (*.%1)</translation>
    </message>
    <message>
        <source>Saving</source>
        <translation>Wird gespeichert</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>%1 wurde gespeichert</translation>
    </message>
    <message>
        <source>Unsaved changes</source>
        <translation>Ungespeicherte Änderungen</translation>
    </message>
    <message>
        <source>Save the changes to %1 first?</source>
        <translation>Änderungen an %1 zuerst speichern?</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Datei</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>Ö&amp;ffnen…</translation>
    </message>
    <message>
        <source>Open a table with o&amp;ptions…</source>
        <translation>Tabelle mit O&amp;ptionen öffnen…</translation>
    </message>
    <message>
        <source>Open a &amp;folder of tables…</source>
        <translation>&amp;Ordner mit Tabellen öffnen…</translation>
    </message>
    <message>
        <source>Open game &amp;logs</source>
        <translation>Spiel-&amp;Logs öffnen</translation>
    </message>
    <message>
        <source>From files…</source>
        <translation>Aus Dateien…</translation>
    </message>
    <message>
        <source>From a folder…</source>
        <translation>Aus einem Ordner…</translation>
    </message>
    <message>
        <source>Open &amp;recent</source>
        <translation>&amp;Zuletzt geöffnet</translation>
    </message>
    <message>
        <source>Open the &amp;example</source>
        <translation>B&amp;eispiel öffnen</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Speichern</translation>
    </message>
    <message>
        <source>Save &amp;as…</source>
        <translation>Speichern &amp;unter…</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>S&amp;chließen</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Beenden</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Bearbeiten</translation>
    </message>
    <message>
        <source>Clear the &amp;selection</source>
        <translation>&amp;Auswahl aufheben</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ansicht</translation>
    </message>
    <message>
        <source>The &amp;system&apos;s theme</source>
        <translation>Farbschema des &amp;Systems</translation>
    </message>
    <message>
        <source>&amp;Light theme</source>
        <translation>&amp;Helles Farbschema</translation>
    </message>
    <message>
        <source>Dar&amp;k theme</source>
        <translation>&amp;Dunkles Farbschema</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hilfe</translation>
    </message>
    <message>
        <source>&amp;About Playatlas</source>
        <translation>Über &amp;Playatlas</translation>
    </message>
    <message>
        <source>About Playatlas</source>
        <translation>Über Playatlas</translation>
    </message>
    <message>
        <source>Open a table or study</source>
        <translation>Tabelle oder Studie öffnen</translation>
    </message>
    <message>
        <source>Open a folder of tables</source>
        <translation>Ordner mit Tabellen öffnen</translation>
    </message>
    <message>
        <source>Open game logs</source>
        <translation>Spiel-Logs öffnen</translation>
    </message>
    <message>
        <source>Opening</source>
        <translation>Wird geöffnet</translation>
    </message>
    <message>
        <source>Playatlas closed unexpectedly, but your unsaved work from %1 was kept.</source>
        <translation>Playatlas wurde unerwartet beendet, aber Ihre ungespeicherte Arbeit vom %1 ist erhalten geblieben.</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Aufheben</translation>
    </message>
    <message>
        <source>Show them</source>
        <translation>Anzeigen</translation>
    </message>
    <message>
        <source>With their players&apos; comments and, from logs, their timelines.</source>
        <translation>Mit den Kommentaren der Spieler und, bei Logs, den Zeitleisten.</translation>
    </message>
    <message>
        <source>Hide them</source>
        <translation>Ausblenden</translation>
    </message>
    <message numerus="yes">
        <source>%n episode(s) selected: %1</source>
        <translation>
            <numerusform>%n Episode ausgewählt: %1</numerusform>
            <numerusform>%n Episoden ausgewählt: %1</numerusform>
        </translation>
    </message>
    <message>
        <source>From a playtest table to a report that your team can act on.</source>
        <translation>Von der Playtest-Tabelle zum Bericht, mit dem Ihr Team arbeiten kann.</translation>
    </message>
    <message>
        <source>Who plays?</source>
        <translation>Wer spielt?</translation>
    </message>
    <message>
        <source>See your players as a landscape, and draw their types on it.</source>
        <translation>Sehen Sie Ihre Spieler als Landschaft und zeichnen Sie ihre Typen ein.</translation>
    </message>
    <message>
        <source>What do they prefer?</source>
        <translation>Was bevorzugen sie?</translation>
    </message>
    <message>
        <source>Learn it from their comparisons, and test it on new players.</source>
        <translation>Lernen Sie es aus ihren Vergleichen und prüfen Sie es an neuen Spielern.</translation>
    </message>
    <message>
        <source>When does it happen?</source>
        <translation>Wann passiert es?</translation>
    </message>
    <message>
        <source>Find the conditions behind fun, challenge or frustration.</source>
        <translation>Finden Sie die Bedingungen hinter Spaß, Herausforderung oder Frust.</translation>
    </message>
    <message>
        <source>Open a table or study…</source>
        <translation>Tabelle oder Studie öffnen…</translation>
    </message>
    <message>
        <source>Try the example (simulated)</source>
        <translation>Beispiel ansehen (simuliert)</translation>
    </message>
    <message>
        <source>A folder…</source>
        <translation>Ordner…</translation>
    </message>
    <message>
        <source>Game logs</source>
        <translation>Spiel-Logs</translation>
    </message>
    <message>
        <source>Or drop a file here: CSV, Excel, JSON Lines or ARFF, with one row for each fight, level or session.</source>
        <translation>Oder ziehen Sie eine Datei hierher: CSV, Excel, JSON Lines oder ARFF, mit einer Zeile je Kampf, Level oder Sitzung.</translation>
    </message>
    <message>
        <source>Recent</source>
        <translation>Zuletzt geöffnet</translation>
    </message>
    <message>
        <source>That is too much to copy. Select fewer rows, or export them.</source>
        <translation>Das ist zu viel zum Kopieren. Wählen Sie weniger Zeilen aus oder exportieren Sie sie.</translation>
    </message>
    <message>
        <source>Copy rows</source>
        <translation>Zeilen kopieren</translation>
    </message>
    <message>
        <source>Save picture</source>
        <translation>Bild speichern</translation>
    </message>
    <message>
        <source>PNG picture (*.png);;SVG drawing (*.svg)</source>
        <translation>PNG-Bild (*.png);;SVG-Grafik (*.svg)</translation>
    </message>
    <message>
        <source>figure</source>
        <translation>Abbildung</translation>
    </message>
    <message>
        <source>Copy picture</source>
        <translation>Bild kopieren</translation>
    </message>
    <message>
        <source>Save picture…</source>
        <translation>Bild speichern…</translation>
    </message>
    <message>
        <source>This playtest&apos;s %1</source>
        <extracomment>%1 is the name that the file had in the last playtest.</extracomment>
        <translation>%1 für diesen Playtest</translation>
    </message>
    <message>
        <source>Tables (%1);;All files (*)</source>
        <translation>Tabellen (%1);;Alle Dateien (*)</translation>
    </message>
    <message numerus="yes">
        <source>%n second(s) left</source>
        <translation>
            <numerusform>noch %n Sekunde</numerusform>
            <numerusform>noch %n Sekunden</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n minute(s) left</source>
        <translation>
            <numerusform>noch %n Minute</numerusform>
            <numerusform>noch %n Minuten</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n empty file(s) gave no episode: %1.</source>
        <translation>
            <numerusform>%n leere Datei ergab keine Episode: %1.</numerusform>
            <numerusform>%n leere Dateien ergaben keine Episode: %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n cut last line(s) left out: %1.</source>
        <translation>
            <numerusform>%n abgeschnittene letzte Zeile wurde ausgelassen: %1.</numerusform>
            <numerusform>%n abgeschnittene letzte Zeilen wurden ausgelassen: %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n row(s) left out for lack of a time, an event or a key, or for too many cells. The first is %1.</source>
        <translation>
            <numerusform>%n Zeile ohne Zeit, Ereignis oder Schlüssel oder mit zu vielen Zellen wurde ausgelassen: %1.</numerusform>
            <numerusform>%n Zeilen ohne Zeit, Ereignis oder Schlüssel oder mit zu vielen Zellen wurden ausgelassen. Die erste: %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 %n such cell(s) counted as missing.</source>
        <translation>
            <numerusform>%1 %n solche Zelle gilt als fehlend.</numerusform>
            <numerusform>%1 %n solche Zellen gelten als fehlend.</numerusform>
        </translation>
    </message>
    <message>
        <source>Count of events</source>
        <translation>Anzahl der Ereignisse</translation>
    </message>
    <message>
        <source>Rate of events</source>
        <translation>Rate der Ereignisse</translation>
    </message>
    <message>
        <source>Summary of a value</source>
        <translation>Kennzahl eines Werts</translation>
    </message>
    <message>
        <source>First text in a column</source>
        <translation>Erster Text einer Spalte</translation>
    </message>
    <message>
        <source>Time between paired events</source>
        <translation>Zeit zwischen Ereignispaaren</translation>
    </message>
    <message>
        <source>Share of time between paired events</source>
        <translation>Zeitanteil zwischen Ereignispaaren</translation>
    </message>
    <message>
        <source>Length of each span between paired events</source>
        <translation>Dauer je Ereignispaar</translation>
    </message>
    <message>
        <source>Distance moved</source>
        <translation>Zurückgelegte Strecke</translation>
    </message>
    <message>
        <source>Cells visited</source>
        <translation>Besuchte Zellen</translation>
    </message>
    <message>
        <source>Moves from cell to cell</source>
        <translation>Wechsel von Zelle zu Zelle</translation>
    </message>
    <message>
        <source>Share of cells explored</source>
        <translation>Anteil erkundeter Zellen</translation>
    </message>
    <message>
        <source>Share of visited cells entered again</source>
        <translation>Anteil erneut betretener Zellen</translation>
    </message>
    <message>
        <source>Long stays in a cell</source>
        <translation>Lange Aufenthalte in einer Zelle</translation>
    </message>
    <message>
        <source>Length of each stay in a cell</source>
        <translation>Dauer je Aufenthalt in einer Zelle</translation>
    </message>
    <message>
        <source>Distance to the nearest of a kind</source>
        <translation>Abstand zum nächsten Objekt einer Art</translation>
    </message>
    <message>
        <source>Mean distance to all of a kind</source>
        <translation>Mittlerer Abstand zu allen einer Art</translation>
    </message>
    <message>
        <source>Spread of the distances to all of a kind</source>
        <translation>Streuung der Abstände zu allen einer Art</translation>
    </message>
    <message>
        <source>Ratio or formula of other measures</source>
        <translation>Verhältnis oder Formel aus Messgrößen</translation>
    </message>
    <message numerus="yes">
        <source>%1 has several rows for %n key(s): %2.</source>
        <translation>
            <numerusform>%1 hat mehrere Zeilen für %n Schlüssel: %2.</numerusform>
            <numerusform>%1 hat mehrere Zeilen für %n Schlüssel: %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 has no row for %n key(s) of the episodes: %2.</source>
        <translation>
            <numerusform>%1 hat keine Zeile für %n Schlüssel der Episoden: %2.</numerusform>
            <numerusform>%1 hat keine Zeile für %n Schlüssel der Episoden: %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 has %n key(s) that no episode has: %2.</source>
        <translation>
            <numerusform>%1 enthält %n Schlüssel, den keine Episode hat: %2.</numerusform>
            <numerusform>%1 enthält %n Schlüssel, die keine Episode hat: %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>Episode id</source>
        <translation>Episoden-ID</translation>
    </message>
    <message>
        <source>Names the episode, so that pairs can refer to it.</source>
        <translation>Benennt die Episode, damit Paare auf sie verweisen können.</translation>
    </message>
    <message>
        <source>Says who played, so that no one person counts as many.</source>
        <translation>Sagt, wer gespielt hat, damit niemand mehrfach zählt.</translation>
    </message>
    <message>
        <source>Profile</source>
        <translation>Profil</translation>
    </message>
    <message>
        <source>Known about the player beforehand: age, skill, taste.</source>
        <translation>Vorab über den Spieler bekannt: Alter, Können, Geschmack.</translation>
    </message>
    <message>
        <source>Design</source>
        <translation>Design</translation>
    </message>
    <message>
        <source>Fixed before the episode starts: level, variant, order.</source>
        <translation>Steht vor der Episode fest: Level, Variante, Reihenfolge.</translation>
    </message>
    <message>
        <source>Controllable</source>
        <translation>Steuerbar</translation>
    </message>
    <message>
        <source>What the game can change during play: enemy fire rate.</source>
        <translation>Was das Spiel zur Laufzeit ändern kann: Feuerrate der Gegner.</translation>
    </message>
    <message>
        <source>What happened in play: score, deaths, time taken.</source>
        <translation>Was im Spiel geschah: Punkte, Tode, benötigte Zeit.</translation>
    </message>
    <message>
        <source>How the player rated it: fun, challenge, frustration.</source>
        <translation>Wie der Spieler es bewertet hat: Spaß, Herausforderung, Frust.</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Notiz</translation>
    </message>
    <message>
        <source>Free text, kept out of every analysis.</source>
        <translation>Freitext, der in keine Analyse eingeht.</translation>
    </message>
    <message>
        <source>Ignore</source>
        <translation>Ignorieren</translation>
    </message>
    <message>
        <source>Kept in the study, but not used.</source>
        <translation>Bleibt in der Studie, wird aber nicht verwendet.</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <comment>a count, and the title of what is counted</comment>
        <translation>%1&#xa0;×&#xa0;%2</translation>
    </message>
    <message numerus="yes">
        <source>The header announces %n row(s), but the file has %1.</source>
        <translation>
            <numerusform>Der Dateikopf kündigt %n Zeile an, die Datei hat aber %1.</numerusform>
            <numerusform>Der Dateikopf kündigt %n Zeilen an, die Datei hat aber %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Line %1 has %n value(s), and should have %2.</source>
        <translation>
            <numerusform>Zeile %1 hat %n Wert statt %2.</numerusform>
            <numerusform>Zeile %1 hat %n Werte statt %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>a later place in the playing order</source>
        <translation>ein späterer Platz in der Spielreihenfolge</translation>
    </message>
    <message>
        <source>an earlier place in the playing order</source>
        <translation>ein früherer Platz in der Spielreihenfolge</translation>
    </message>
    <message>
        <source>%1 was %2</source>
        <comment>condition</comment>
        <extracomment>A column and its value, as a condition. It follows &quot;when&quot; or &quot;in which&quot;.</extracomment>
        <translation>%1 = %2</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <comment>a column and its value</comment>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>%1 was %2</source>
        <comment>outcome</comment>
        <translation>%1 %2</translation>
    </message>
    <message numerus="yes">
        <source>The map has %n weight(s) for each neuron, and the study has %1. Choose the map&apos;s features by hand first, in the order of its weights.</source>
        <translation>
            <numerusform>Die Karte hat %n Gewicht je Neuron, die Studie aber %1. Wählen Sie zuerst die Merkmale der Karte von Hand, in der Reihenfolge ihrer Gewichte.</numerusform>
            <numerusform>Die Karte hat %n Gewichte je Neuron, die Studie aber %1. Wählen Sie zuerst die Merkmale der Karte von Hand, in der Reihenfolge ihrer Gewichte.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n feature(s)</source>
        <translation>
            <numerusform>%n Merkmal</numerusform>
            <numerusform>%n Merkmale</numerusform>
        </translation>
    </message>
    <message>
        <source>From</source>
        <comment>the column to take text from</comment>
        <translation>Aus Spalte</translation>
    </message>
    <message>
        <source>Type</source>
        <comment>of a rule</comment>
        <translation>Typ</translation>
    </message>
    <message>
        <source>From</source>
        <comment>the source of a comment</comment>
        <translation>Quelle</translation>
    </message>
    <message>
        <source>Neither</source>
        <comment>of two runs</comment>
        <translation>Keiner</translation>
    </message>
    <message>
        <source>Measure</source>
        <comment>a statistic</comment>
        <translation>Kennzahl</translation>
    </message>
    <message>
        <source>Undo %1</source>
        <translation>&amp;Rückgängig: %1</translation>
    </message>
    <message>
        <source>Redo %1</source>
        <translation>&amp;Wiederherstellen: %1</translation>
    </message>
    <message>
        <source>In place of the system&apos;s language</source>
        <translation>Anstelle der Systemsprache</translation>
    </message>
    <message>
        <source>%1 is required.</source>
        <translation>%1 ist erforderlich.</translation>
    </message>
    <message>
        <source>%1 cannot be used with %2.</source>
        <translation>%1 lässt sich nicht zusammen mit %2 verwenden.</translation>
    </message>
    <message>
        <source>Give %1 once, with one value.</source>
        <translation>Geben Sie %1 einmal an, mit einem Wert.</translation>
    </message>
    <message>
        <source>Not understood: %1.</source>
        <translation>Nicht verstanden: %1.</translation>
    </message>
    <message>
        <source>Print the version</source>
        <translation>Version ausgeben</translation>
    </message>
    <message>
        <source>For the options, add --help.</source>
        <translation>Die Optionen zeigt --help.</translation>
    </message>
    <message>
        <source>Usage: %1</source>
        <translation>Aufruf: %1</translation>
    </message>
    <message>
        <source>Commands:</source>
        <translation>Befehle:</translation>
    </message>
    <message>
        <source>Options:</source>
        <translation>Optionen:</translation>
    </message>
    <message>
        <source>Options of every command:</source>
        <translation>Optionen aller Befehle:</translation>
    </message>
    <message>
        <source>Playatlas manual</source>
        <translation>Playatlas-Handbuch (englisch)</translation>
    </message>
    <message>
        <source>Search the manual</source>
        <translation>Handbuch durchsuchen</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>Inhalt</translation>
    </message>
    <message>
        <source>Back</source>
        <comment>to the page before</comment>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>L&amp;anguage</source>
        <translation>Sp&amp;rache</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Sprache</translation>
    </message>
    <message>
        <source>The language changes the next time that Playatlas starts.</source>
        <translation>Die Sprache ändert sich beim nächsten Start von Playatlas.</translation>
    </message>
    <message>
        <source>The &amp;system&apos;s language</source>
        <translation>&amp;Systemsprache</translation>
    </message>
    <message>
        <source>Player types, preferences and experience rules from a playtest.</source>
        <translation>Spielertypen, Präferenzen und Erlebnisregeln aus einem Playtest.</translation>
    </message>
    <message>
        <source>Free software under the GNU General Public License, version 3, as Qt Charts requires. It comes with no warranty.</source>
        <translation>Freie Software unter der GNU General Public License, Version 3, wie Qt Charts es verlangt. Ohne jede Gewährleistung.</translation>
    </message>
    <message>
        <source>The German and Japanese texts are model-translated.</source>
        <translation>Die deutschen und japanischen Texte hat ein Sprachmodell übersetzt.</translation>
    </message>
    <message>
        <source>Vector instructions in use: %1</source>
        <translation>Verwendete Vektorbefehle: %1</translation>
    </message>
    <message>
        <source>&amp;Help with this page</source>
        <translation>&amp;Hilfe zu dieser Seite</translation>
    </message>
    <message>
        <source>A &amp;first study</source>
        <translation>Eine &amp;erste Studie</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>Hand&amp;buch</translation>
    </message>
    <message>
        <source>player type</source>
        <translation>Spielertyp</translation>
    </message>
    <message>
        <source>Fun</source>
        <comment>example</comment>
        <translation>Spaß</translation>
    </message>
    <message>
        <source>Challenge</source>
        <comment>example</comment>
        <translation>Herausforderung</translation>
    </message>
    <message>
        <source>Frustration</source>
        <comment>example</comment>
        <translation>Frust</translation>
    </message>
    <message>
        <source>Run</source>
        <comment>example</comment>
        <translation>Durchgang</translation>
    </message>
    <message>
        <source>Player</source>
        <comment>example</comment>
        <translation>Spieler</translation>
    </message>
    <message>
        <source>Plays games</source>
        <comment>example</comment>
        <translation>Spielt</translation>
    </message>
    <message>
        <source>monthly</source>
        <comment>example</comment>
        <translation>monatlich</translation>
    </message>
    <message>
        <source>weekly</source>
        <comment>example</comment>
        <translation>wöchentlich</translation>
    </message>
    <message>
        <source>daily</source>
        <comment>example</comment>
        <translation>täglich</translation>
    </message>
    <message>
        <source>Order</source>
        <comment>example</comment>
        <translation>Reihenfolge</translation>
    </message>
    <message>
        <source>Cave</source>
        <comment>example</comment>
        <translation>Höhle</translation>
    </message>
    <message>
        <source>Mossy Steps</source>
        <comment>example</comment>
        <translation>Moosstufen</translation>
    </message>
    <message>
        <source>Drowned Maze</source>
        <comment>example</comment>
        <translation>Flutlabyrinth</translation>
    </message>
    <message>
        <source>Ember Hall</source>
        <comment>example</comment>
        <translation>Gluthalle</translation>
    </message>
    <message>
        <source>Enemy spawn rate</source>
        <comment>example</comment>
        <translation>Gegnerrate</translation>
    </message>
    <message>
        <source>a minute</source>
        <comment>example</comment>
        <translation>pro Minute</translation>
    </message>
    <message>
        <source>Lantern radius</source>
        <comment>example</comment>
        <translation>Laternenradius</translation>
    </message>
    <message>
        <source>Potions dropped</source>
        <comment>example</comment>
        <translation>Tränke</translation>
    </message>
    <message>
        <source>Map explored</source>
        <comment>example</comment>
        <translation>Karte erkundet</translation>
    </message>
    <message>
        <source>Secrets found</source>
        <comment>example</comment>
        <translation>Geheimnisse</translation>
    </message>
    <message>
        <source>Enemies defeated</source>
        <comment>example</comment>
        <translation>Besiegte Gegner</translation>
    </message>
    <message>
        <source>Time played</source>
        <comment>example</comment>
        <translation>Spielzeit</translation>
    </message>
    <message>
        <source>Time in hiding</source>
        <comment>example</comment>
        <translation>Zeit im Versteck</translation>
    </message>
    <message>
        <source>Damage taken</source>
        <comment>example</comment>
        <translation>Erlittener Schaden</translation>
    </message>
    <message>
        <source>Deaths</source>
        <comment>example</comment>
        <translation>Tode</translation>
    </message>
    <message>
        <source>Jump rate</source>
        <comment>example</comment>
        <translation>Sprungrate</translation>
    </message>
    <message>
        <source>%1 rate</source>
        <extracomment>%1 is the name of a logged event, such as Jump.</extracomment>
        <translation>Rate von %1</translation>
    </message>
    <message>
        <source>It leaves out %1: types would merely restate a column with only two values.</source>
        <translation>Ausgelassen: %1. Typen würden eine Spalte mit nur zwei Werten bloß wiedergeben.</translation>
    </message>
    <message>
        <source>Segments cut from half of the data match them at %1, on a scale from 0 (chance) to 1 (exactly).</source>
        <translation>Aus der Hälfte der Daten geschnittene Segmente stimmen mit ihnen zu %1 überein, auf einer Skala von 0 (Zufall) bis 1 (genau).</translation>
    </message>
    <message>
        <source>The players form a continuum: no gap divides them, so there is one type.</source>
        <translation>Die Spieler bilden ein Kontinuum: Keine Lücke trennt sie, daher gibt es nur einen Typ.</translation>
    </message>
    <message>
        <source>Ratings are compared within each player, and no column has the role “player”. Give one that role, or add a pairs file. If everyone played just once, mine rules instead: they need no pairs.</source>
        <translation>Bewertungen werden je Spieler verglichen, aber keine Spalte hat die Rolle „Spieler“ (player). Geben Sie einer Spalte diese Rolle oder fügen Sie eine Paardatei hinzu. Wenn alle nur einmal gespielt haben, suchen Sie stattdessen Regeln: Sie brauchen keine Paare.</translation>
    </message>
    <message>
        <source>No player rated more than one episode, so there is nothing to compare. Add a pairs file, or mine rules instead: they need no pairs.</source>
        <translation>Niemand hat mehr als eine Episode bewertet, daher gibt es nichts zu vergleichen. Fügen Sie eine Paardatei hinzu oder suchen Sie stattdessen Regeln: Sie brauchen keine Paare.</translation>
    </message>
    <message>
        <source>For player %1, episode %2 (rated %3) wins over episode %4 (rated %5).</source>
        <translation>Bei Spieler %1 gewinnt Episode %2 (bewertet mit %3) gegen Episode %4 (bewertet mit %5).</translation>
    </message>
    <message>
        <source>Player types make no difference to the accuracy.</source>
        <translation>Die Spielertypen ändern nichts an der Genauigkeit.</translation>
    </message>
    <message>
        <source>Players are dealt into this many groups. Each group in turn is hidden from the model, and then used to test it.</source>
        <translation>Die Spieler werden auf so viele Gruppen verteilt. Jede Gruppe wird der Reihe nach vor dem Modell verborgen und dient dann als Test.</translation>
    </message>
    <message>
        <source>How soon a network gets full credit for agreeing with a player: the paper&apos;s ε.</source>
        <translation>Wie schnell ein Netz die volle Punktzahl erhält, wenn es einem Spieler zustimmt: das ε des Papers.</translation>
    </message>
    <message>
        <source>How soon a network loses all credit for disagreeing with a player: the paper&apos;s ε.</source>
        <translation>Wie schnell ein Netz alle Punkte verliert, wenn es einem Spieler widerspricht: das ε des Papers.</translation>
    </message>
    <message>
        <source>To score a feature, the pairs are dealt into this many groups, and each is predicted from the others.</source>
        <translation>Um ein Merkmal zu bewerten, werden die Paare auf so viele Gruppen verteilt und jede wird aus den anderen vorhergesagt.</translation>
    </message>
    <message numerus="yes">
        <source>%1 is about %2 of the %n episode(s). The others are blank in its columns.</source>
        <translation>
            <numerusform>%1 betrifft %2 von %n Episode. Bei den übrigen bleiben die neuen Spalten leer.</numerusform>
            <numerusform>%1 betrifft %2 der %n Episoden. Bei den übrigen bleiben die neuen Spalten leer.</numerusform>
        </translation>
    </message>
    <message>
        <source>All episodes of a player get the same %1. If players rated just one episode, match on more columns or exclude the others.</source>
        <translation>Alle Episoden eines Spielers erhalten denselben Wert für %1. Wenn die Spieler nur eine Episode bewertet haben, gleichen Sie mehr Spalten ab oder schließen Sie die übrigen Episoden aus.</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <comment>conditions that both hold</comment>
        <translation>%1 und %2</translation>
    </message>
    <message>
        <source>The table gained a column for the ranks of %1. There 1 is the least, and a higher number means more.</source>
        <translation>Die Tabelle hat eine Spalte für die Ränge von %1 erhalten. Dort steht 1 für am wenigsten, eine höhere Zahl für mehr.</translation>
    </message>
    <message>
        <source>Only the ranks were read. %1</source>
        <translation>Nur die Ränge wurden gelesen. %1</translation>
    </message>
    <message>
        <source>&gt;%1</source>
        <translation>&gt;%1</translation>
    </message>
    <message>
        <source>in that case</source>
        <extracomment>Beside two bars: how often an outcome came under a rule&apos;s conditions, and in all episodes.</extracomment>
        <translation>in diesem Fall</translation>
    </message>
    <message>
        <source>overall</source>
        <translation>insgesamt</translation>
    </message>
    <message>
        <source>otherwise</source>
        <translation>sonst</translation>
    </message>
    <message>
        <source>Below or above everyone&apos;s mean</source>
        <translation>Unter oder über dem Gesamtmittel</translation>
    </message>
    <message>
        <source>In standard deviations: about two thirds of all episodes lie within 1 of the mean. The type&apos;s own means are on the right.</source>
        <translation>In Standardabweichungen: Etwa zwei Drittel aller Episoden liegen höchstens 1 vom Mittel entfernt. Rechts stehen die Mittelwerte des Typs.</translation>
    </message>
    <message>
        <source>Mean rating, against everyone&apos;s</source>
        <translation>Mittlere Bewertung im Vergleich</translation>
    </message>
    <message>
        <source>The dot is this type&apos;s mean and the tick is everyone&apos;s. Where the line covers the tick, the difference may be chance.</source>
        <translation>Der Punkt ist das Mittel dieses Typs, der Strich das aller. Wo die Linie den Strich überdeckt, kann der Unterschied Zufall sein.</translation>
    </message>
    <message>
        <source>different</source>
        <extracomment>The two ends of the landscape&apos;s legend, which say what episodes on such ground are.</extracomment>
        <translation>verschieden</translation>
    </message>
    <message>
        <source>alike</source>
        <translation>ähnlich</translation>
    </message>
    <message>
        <source>From −1 to 1. To the right, more of the feature went with more of the experience; to the left, with less.</source>
        <translation>Von −1 bis 1. Rechts ging mehr von dem Merkmal mit mehr von dem Erlebnis einher, links mit weniger.</translation>
    </message>
    <message>
        <source>How closely each feature goes with the experience, once differences between players are allowed for. Chance could explain a faint bar.</source>
        <translation>Wie eng jedes Merkmal mit dem Erlebnis zusammenhängt, wenn Unterschiede zwischen Spielern berücksichtigt sind. Ein blasser Balken kann Zufall sein.</translation>
    </message>
    <message>
        <source>The held-out accuracy: the share of answers that a model predicts, among players whom it did not learn from. The true share probably lies along the line.</source>
        <translation>Die Testgenauigkeit: der Anteil der Antworten, die ein Modell bei Spielern vorhersagt, von denen es nicht gelernt hat. Der wahre Anteil liegt wahrscheinlich auf der Linie.</translation>
    </message>
    <message>
        <source>%1 A, %2 B</source>
        <translation>%1 A, %2 B</translation>
    </message>
    <message>
        <source>The pair&apos;s first episode was picked.</source>
        <translation>Die erste Episode des Paars wurde gewählt.</translation>
    </message>
    <message>
        <source>The pair&apos;s second episode was picked.</source>
        <translation>Die zweite Episode des Paars wurde gewählt.</translation>
    </message>
    <message>
        <source>The best guess that needs no model. A model is of use only if it beats this.</source>
        <translation>Der beste Tipp, der ohne Modell auskommt. Ein Modell nützt nur, wenn es ihn übertrifft.</translation>
    </message>
    <message>
        <source>Each fold learns the model anew without some of the players. A feature that all folds keep does not hang on a few of them.</source>
        <translation>Jeder Fold lernt das Modell neu, ohne einen Teil der Spieler. Ein Merkmal, das alle Folds behalten, hängt nicht an einigen wenigen.</translation>
    </message>
    <message>
        <source>• %1</source>
        <translation>• %1</translation>
    </message>
    <message>
        <source>Rules, by their type</source>
        <translation>Regeln nach Typ</translation>
    </message>
    <message>
        <source>Rules, by their outcome</source>
        <translation>Regeln nach Ausgang</translation>
    </message>
    <message>
        <source>Remove the pairs</source>
        <translation>Paare entfernen</translation>
    </message>
    <message>
        <source>Roles start as guesses, and every result depends on them. Select columns, with Shift or Ctrl for many, and correct them on the right.</source>
        <translation>Die Rollen sind zunächst geraten, und jedes Ergebnis hängt von ihnen ab. Wählen Sie Spalten aus (mehrere mit Umschalt oder Strg) und korrigieren Sie sie rechts.</translation>
    </message>
    <message>
        <source>The table&apos;s rows: one for each fight, level or session.</source>
        <translation>Die Zeilen der Tabelle: eine je Kampf, Level oder Sitzung.</translation>
    </message>
    <message>
        <source>Find a column or role</source>
        <translation>Spalte oder Rolle suchen</translation>
    </message>
    <message>
        <source>Join a questionnaire…</source>
        <translation>Fragebogen verknüpfen…</translation>
    </message>
    <message>
        <source>What players said</source>
        <translation>Was die Spieler sagten</translation>
    </message>
    <message>
        <source>Ratings: %1.</source>
        <translation>Bewertungen: %1.</translation>
    </message>
    <message>
        <source>No ratings or pairs yet. Player types need none, but preferences and rules do.</source>
        <translation>Noch keine Bewertungen oder Paare. Spielertypen brauchen keine, Präferenzen und Regeln schon.</translation>
    </message>
    <message numerus="yes">
        <source>%n notice(s)</source>
        <translation>
            <numerusform>%n Hinweis</numerusform>
            <numerusform>%n Hinweise</numerusform>
        </translation>
    </message>
    <message>
        <source>First select a column of words.</source>
        <translation>Wählen Sie zuerst eine Spalte mit Wörtern aus.</translation>
    </message>
    <message>
        <source>And, if it takes more</source>
        <translation>Und, falls nötig</translation>
    </message>
    <message>
        <source>This file seems to compare or rank episodes. A join would not turn that into preferences.</source>
        <translation>Diese Datei scheint Episoden zu vergleichen oder zu reihen. Eine Verknüpfung macht daraus keine Präferenzen.</translation>
    </message>
    <message>
        <source>Attach it as pairs</source>
        <translation>Als Paare anfügen</translation>
    </message>
    <message>
        <source>Each episode gets the columns of the row that matches it in %1.</source>
        <translation>Jede Episode erhält die Spalten der passenden Zeile aus %1.</translation>
    </message>
    <message>
        <source>Measure more than counts: damage taken, time in cover, distance moved.</source>
        <translation>Messen Sie mehr als Anzahlen: erlittenen Schaden, Zeit in Deckung, zurückgelegte Strecke.</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Vorschau</translation>
    </message>
    <message>
        <source>An episode is one fight, level or session, and becomes one row.</source>
        <translation>Eine Episode ist ein Kampf, ein Level oder eine Sitzung und wird zu einer Zeile.</translation>
    </message>
    <message>
        <source>Positions, to measure movement</source>
        <translation>Positionen, um Bewegung zu messen</translation>
    </message>
    <message>
        <source>In the grid, name a measure and choose its column for each variant.</source>
        <translation>Benennen Sie im Raster eine Messgröße und wählen Sie für jede Variante ihre Spalte.</translation>
    </message>
    <message>
        <source>Type a formula, and its result shows here.</source>
        <translation>Geben Sie eine Formel ein; ihr Ergebnis erscheint hier.</translation>
    </message>
    <message>
        <source>Some files write a code, such as -1 or 99, where there is no answer.</source>
        <translation>Manche Dateien schreiben einen Code wie -1 oder 99, wo eine Antwort fehlt.</translation>
    </message>
    <message>
        <source>Only in %1.</source>
        <translation>Nur in %1.</translation>
    </message>
    <message>
        <source>The answers become 1, 2, 3 and so on, and keep their words.</source>
        <translation>Die Antworten werden zu 1, 2, 3 usw. und behalten ihren Wortlaut.</translation>
    </message>
    <message>
        <source>Takes “cave” from “cave_2”, for example.</source>
        <translation>Entnimmt zum Beispiel „cave“ aus „cave_2“.</translation>
    </message>
    <message>
        <source>A pair is two episodes, A and B, and which of them a player picked.</source>
        <translation>Ein Paar besteht aus zwei Episoden, A und B, und der Angabe, welche davon gewählt wurde.</translation>
    </message>
    <message>
        <source>Which end of each scale wins?</source>
        <translation>Welches Ende der Skala gewinnt?</translation>
    </message>
    <message>
        <source>Each player&apos;s episodes are compared with each other. For ranks where 1 is best, the lowest wins.</source>
        <translation>Die Episoden jedes Spielers werden miteinander verglichen. Bei Rängen, in denen 1 am besten ist, gewinnt der niedrigste Wert.</translation>
    </message>
    <message>
        <source>Go to the rules</source>
        <translation>Zu den Regeln</translation>
    </message>
    <message>
        <source>Chart</source>
        <translation>Diagramm</translation>
    </message>
    <message>
        <source>Evolution&apos;s choice of features</source>
        <translation>Merkmalsselektion der Evolution</translation>
    </message>
    <message>
        <source>Questions to learn</source>
        <translation>Zu lernende Fragen</translation>
    </message>
    <message>
        <source>Two ways to find what wins. The sparse one takes a moment; evolution, the published method, takes longer.</source>
        <translation>Zwei Wege, um zu finden, was gewinnt. Der sparsame braucht einen Moment; Evolution, das veröffentlichte Verfahren, dauert länger.</translation>
    </message>
    <message>
        <source>With player types, you also learn what each kind of player wants.</source>
        <translation>Mit Spielertypen erfahren Sie auch, was jede Art von Spieler will.</translation>
    </message>
    <message>
        <source>Tick only the first</source>
        <translation>Nur die erste anhaken</translation>
    </message>
    <message>
        <source>Tick all</source>
        <translation>Alle anhaken</translation>
    </message>
    <message>
        <source>Asked about %1, player types pick different games.</source>
        <translation>Bei der Frage %1 wählen die Spielertypen verschiedene Spiele.</translation>
    </message>
    <message>
        <source>Asked about %1, players pick the game with %2.</source>
        <translation>Was bei der Frage %1 gewinnt: %2.</translation>
    </message>
    <message>
        <source>The model whose features are shown. The findings are those of the first, unless another is clearly better.</source>
        <translation>Das Modell, dessen Merkmale gezeigt werden. Die Befunde stammen vom ersten, sofern kein anderes klar besser ist.</translation>
    </message>
    <message>
        <source>How sure is that?</source>
        <translation>Wie sicher ist das?</translation>
    </message>
    <message>
        <source>Change a setting, and see who would pick that game over a typical one.</source>
        <translation>Ändern Sie eine Einstellung und sehen Sie, wer dieses Spiel einem typischen vorziehen würde.</translation>
    </message>
    <message>
        <source>For researchers: the published experiments, on your data</source>
        <translation>Für Forschende: die veröffentlichten Experimente, mit Ihren Daten</translation>
    </message>
    <message>
        <source>What do players prefer?</source>
        <translation>Was bevorzugen die Spieler?</translation>
    </message>
    <message>
        <source>Finds what makes players pick one game over another, and tests that on players it has not seen.</source>
        <translation>Findet, warum Spieler ein Spiel dem anderen vorziehen, und prüft das an Spielern, die es nicht kennt.</translation>
    </message>
    <message>
        <source>For researchers: the tables of Martínez, Hullett and Yannakakis (2010). Selects features many times for each question, with and without player types, which can take minutes. If the study has no types, some are suggested.</source>
        <translation>Für Forschende: die Tabellen von Martínez, Hullett und Yannakakis (2010). Selektiert für jede Frage viele Male Merkmale, mit und ohne Spielertypen, was Minuten dauern kann. Hat die Studie keine Typen, werden welche vorgeschlagen.</translation>
    </message>
    <message>
        <source>Each press of “Learn preferences” is a run. Pick one to see its findings.</source>
        <translation>Jeder Klick auf „Präferenzen lernen“ ist ein Lauf. Wählen Sie einen, um seine Befunde zu sehen.</translation>
    </message>
    <message>
        <source>Web page</source>
        <translation>Webseite</translation>
    </message>
    <message>
        <source>One file that opens in any browser, with tables that sort.</source>
        <translation>Eine Datei für jeden Browser, mit sortierbaren Tabellen.</translation>
    </message>
    <message>
        <source>PDF</source>
        <translation>PDF</translation>
    </message>
    <message>
        <source>The pages as they are shown here.</source>
        <translation>Die Seiten, wie sie hier zu sehen sind.</translation>
    </message>
    <message>
        <source>Excel</source>
        <translation>Excel</translation>
    </message>
    <message>
        <source>The text, then a sheet for each table.</source>
        <translation>Der Text, dann ein Blatt je Tabelle.</translation>
    </message>
    <message>
        <source>Export as</source>
        <translation>Exportieren als</translation>
    </message>
    <message>
        <source>There is nothing for this section yet.</source>
        <translation>Für diesen Abschnitt gibt es noch nichts.</translation>
    </message>
    <message>
        <source>Puts about a third of the episodes in each bin.</source>
        <translation>Legt etwa ein Drittel der Episoden in jede Stufe.</translation>
    </message>
    <message>
        <source>Show this experience by variant and by feature.</source>
        <translation>Dieses Erlebnis nach Variante und nach Merkmal zeigen.</translation>
    </message>
    <message>
        <source>What to look for</source>
        <translation>Wonach gesucht wird</translation>
    </message>
    <message>
        <source>The share of episodes in which a rule must come true. Lower it to find rarer rules.</source>
        <translation>Der Anteil der Episoden, in denen eine Regel eintreffen muss. Senken Sie ihn, um seltenere Regeln zu finden.</translation>
    </message>
    <message>
        <source>Lines and bands show where the true mean probably lies (95% intervals over players).</source>
        <translation>Linien und Bänder zeigen, wo das wahre Mittel wahrscheinlich liegt (95&#xa0;%-Intervalle über die Spieler).</translation>
    </message>
    <message>
        <source>Rule type</source>
        <translation>Regeltyp</translation>
    </message>
    <message>
        <source>Only rules that end in this.</source>
        <translation>Nur Regeln mit diesem Ausgang.</translation>
    </message>
    <message>
        <source>Only rules with a condition on this column.</source>
        <translation>Nur Regeln mit einer Bedingung an diese Spalte.</translation>
    </message>
    <message>
        <source>Any rule type</source>
        <translation>Jeder Regeltyp</translation>
    </message>
    <message>
        <source>The rule that you picked no longer meets the settings.</source>
        <translation>Die gewählte Regel erfüllt die Einstellungen nicht mehr.</translation>
    </message>
    <message>
        <source>%1, p %2</source>
        <translation>%1, p %2</translation>
    </message>
    <message>
        <source>Partly supported</source>
        <translation>Teils belegt</translation>
    </message>
    <message>
        <source>Searches for rules such as “when deaths was high, frustration was high”, and tests them against chance.</source>
        <translation>Sucht Regeln wie „bei vielen Toden war der Frust hoch“ und prüft sie gegen den Zufall.</translation>
    </message>
    <message>
        <source>Testing the rules…</source>
        <translation>Regeln werden geprüft…</translation>
    </message>
    <message>
        <source>The rules are not tested yet</source>
        <translation>Die Regeln sind noch ungeprüft</translation>
    </message>
    <message>
        <source>Mining…</source>
        <translation>Regeln werden gesucht…</translation>
    </message>
    <message>
        <source>The rules come first, and then their test against chance.</source>
        <translation>Zuerst kommen die Regeln, dann ihre Prüfung gegen den Zufall.</translation>
    </message>
    <message>
        <source>Find the conditions behind each rating</source>
        <translation>Die Bedingungen hinter jeder Bewertung finden</translation>
    </message>
    <message>
        <source>But one of its conditions adds no more than chance would.</source>
        <translation>Eine ihrer Bedingungen trägt aber nicht mehr bei als der Zufall.</translation>
    </message>
    <message>
        <source>Search the features</source>
        <translation>Merkmale durchsuchen</translation>
    </message>
    <message>
        <source>All</source>
        <comment>features</comment>
        <translation>Alle</translation>
    </message>
    <message>
        <source>None</source>
        <comment>features</comment>
        <translation>Keine</translation>
    </message>
    <message>
        <source>Legend</source>
        <translation>Legende</translation>
    </message>
    <message>
        <source>Centre the map
Shows all of it, with each type in one piece where that can be.</source>
        <translation>Karte zentrieren
Zeigt sie ganz, jeden Typ möglichst in einem Stück.</translation>
    </message>
    <message>
        <source>Show tiled
The map has no edges: what leaves on one side comes back on the other.</source>
        <translation>Gekachelt zeigen
Die Karte hat keine Ränder: Was sie auf einer Seite verlässt, kommt auf der anderen zurück.</translation>
    </message>
    <message>
        <source>The columns that decide which episodes are alike. The first choice looks for groups among the observable ones, and leaves out those that are only yes or no. Forward selection, the published method, favours a smooth map over clear groups.</source>
        <translation>Die Spalten, die entscheiden, welche Episoden einander ähneln. Die erste Wahl sucht unter den beobachtbaren nach Gruppen und lässt reine Ja/Nein-Spalten aus. Die Vorwärtsselektion, das veröffentlichte Verfahren, zieht eine glatte Karte klaren Gruppen vor.</translation>
    </message>
    <message>
        <source>How many of the selected features the map gets. Automatic stops where the two curves below the map cross.</source>
        <translation>Wie viele der selektierten Merkmale die Karte erhält. „Automatisch“ endet dort, wo sich die beiden Kurven unter der Karte kreuzen.</translation>
    </message>
    <message>
        <source>The size of the map&apos;s grid, whose cells are called neurons. A larger one shows finer detail and trains more slowly. The published map has 15 rows and 40 columns.</source>
        <translation>Die Größe des Kartenrasters, dessen Zellen Neuronen heißen. Ein größeres zeigt feinere Details und trainiert langsamer. Die veröffentlichte Karte hat 15 Zeilen und 40 Spalten.</translation>
    </message>
    <message>
        <source>Import a map…</source>
        <translation>Karte importieren…</translation>
    </message>
    <message>
        <source>Reads a map or types from the files of the Databionic ESOM Tools.</source>
        <translation>Liest eine Karte oder Typen aus den Dateien der Databionic ESOM Tools.</translation>
    </message>
    <message>
        <source>Gives this type&apos;s part of the map to another type.</source>
        <translation>Gibt den Kartenbereich dieses Typs einem anderen Typ.</translation>
    </message>
    <message>
        <source>What sets the type apart</source>
        <translation>Was den Typ auszeichnet</translation>
    </message>
    <message>
        <source>The type&apos;s ratings</source>
        <translation>Die Bewertungen des Typs</translation>
    </message>
    <message>
        <source>The episodes closest to the type&apos;s means: the ones to watch, if you recorded them.</source>
        <translation>Die Episoden, die den Mittelwerten des Typs am nächsten liegen: Diese lohnt es anzusehen, falls Sie sie aufgezeichnet haben.</translation>
    </message>
    <message>
        <source>This type</source>
        <translation>Dieser Typ</translation>
    </message>
    <message>
        <source>A continuum is common. Segments still let you compare, say, fast players with slow ones.</source>
        <translation>Ein Kontinuum ist häufig. Mit Segmenten können Sie dennoch etwa schnelle mit langsamen Spielern vergleichen.</translation>
    </message>
    <message>
        <source>Map without that</source>
        <translation>Karte ohne dieses Merkmal</translation>
    </message>
    <message>
        <source>Well above the mean of all episodes, by %1 standard deviations.</source>
        <translation>Deutlich über dem Mittel aller Episoden, um %1 Standardabweichungen.</translation>
    </message>
    <message>
        <source>Well below the mean of all episodes, by %1 standard deviations.</source>
        <translation>Deutlich unter dem Mittel aller Episoden, um %1 Standardabweichungen.</translation>
    </message>
    <message>
        <source>Usual type</source>
        <translation>Üblicher Typ</translation>
    </message>
    <message>
        <source>How many types “Suggest types” makes. Automatic finds as many as have clear gaps between them.</source>
        <translation>Wie viele Typen „Typen vorschlagen“ bildet. „Automatisch“ findet so viele, wie klare Lücken trennen.</translation>
    </message>
    <message>
        <source>Finds groups of episodes that were played alike, and draws and names them for you.</source>
        <translation>Findet Gruppen ähnlich gespielter Episoden, zeichnet sie ein und benennt sie.</translation>
    </message>
    <message>
        <source>Lays the episodes out, so that those that were played alike lie together.</source>
        <translation>Ordnet die Episoden so an, dass ähnlich gespielte beieinanderliegen.</translation>
    </message>
    <message>
        <source>Making the map…</source>
        <translation>Karte wird erstellt…</translation>
    </message>
    <message>
        <source>It appears as soon as its features are chosen.</source>
        <translation>Sie erscheint, sobald ihre Merkmale gewählt sind.</translation>
    </message>
    <message>
        <source>More columns of the same table</source>
        <translation>Weitere Spalten derselben Tabelle</translation>
    </message>
    <message>
        <source>What goes with it</source>
        <translation>Was damit einhergeht</translation>
    </message>
    <message>
        <source>How often each variant was picked, with 95% intervals over players.</source>
        <translation>Wie oft jede Variante gewählt wurde, mit 95&#xa0;%-Intervallen über die Spieler.</translation>
    </message>
    <message>
        <source>Held-out accuracy is how often a model guesses the choice of a player whom it has never seen. It means something only where it clearly beats the baseline, which is the best simple rule.</source>
        <translation>Die Testgenauigkeit gibt an, wie oft ein Modell die Wahl eines Spielers errät, den es nie gesehen hat. Sie bedeutet nur etwas, wo sie die Baseline, also die beste einfache Regel, klar übertrifft.</translation>
    </message>
    <message>
        <source>What the terms mean</source>
        <translation>Was die Begriffe bedeuten</translation>
    </message>
    <message>
        <source>Term</source>
        <translation>Begriff</translation>
    </message>
    <message>
        <source>Meaning</source>
        <translation>Bedeutung</translation>
    </message>
    <message>
        <source>Its ratings, with 95% intervals over players. A tick marks everyone&apos;s mean.</source>
        <translation>Seine Bewertungen, mit 95&#xa0;%-Intervallen über die Spieler. Ein Strich markiert das Gesamtmittel.</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>A&amp;usschneiden</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Kopieren</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>&amp;Einfügen</translation>
    </message>
    <message>
        <source>Select &amp;all</source>
        <translation>Alles au&amp;swählen</translation>
    </message>
    <message>
        <source>Not yet saved as a study</source>
        <translation>Noch nicht als Studie gespeichert</translation>
    </message>
    <message>
        <source>&amp;Clear this list</source>
        <translation>Liste &amp;leeren</translation>
    </message>
    <message>
        <source>E&amp;xport the report…</source>
        <translation>Bericht e&amp;xportieren…</translation>
    </message>
    <message>
        <source>&amp;Find a column</source>
        <translation>Spalte su&amp;chen</translation>
    </message>
    <message>
        <source>&amp;Full screen</source>
        <translation>&amp;Vollbild</translation>
    </message>
    <message>
        <source>This looks like a game log, with a row for each event. The analyses need a row for each fight, level or session.</source>
        <translation>Das sieht nach einem Spiel-Log aus, mit einer Zeile je Ereignis. Die Analysen brauchen eine Zeile je Kampf, Level oder Sitzung.</translation>
    </message>
    <message>
        <source>Cut it into episodes…</source>
        <translation>In Episoden zerlegen…</translation>
    </message>
    <message>
        <source>Many tables with the same columns, such as one for each player.</source>
        <translation>Viele Tabellen mit denselben Spalten, etwa eine je Spieler.</translation>
    </message>
    <message>
        <source>Files with a row for each event, to be cut into fights, levels or sessions.</source>
        <translation>Dateien mit einer Zeile je Ereignis, die in Kämpfe, Level oder Sitzungen zerlegt werden.</translation>
    </message>
    <message>
        <source>Hide this message</source>
        <translation>Diese Meldung ausblenden</translation>
    </message>
    <message>
        <source>Scrolling panel</source>
        <translation>Bildlaufbereich</translation>
    </message>
    <message>
        <source>The paths were read as %1. For another reading, give --files.</source>
        <translation>Die Pfade wurden als %1 gelesen. Eine andere Lesart geben Sie mit --files an.</translation>
    </message>
    <message>
        <source>Sorting</source>
        <translation>Wird sortiert</translation>
    </message>
    <message>
        <source>Sort by the next column</source>
        <translation>Nach der nächsten Spalte sortieren</translation>
    </message>
    <message>
        <source>Sort by the previous column</source>
        <translation>Nach der vorigen Spalte sortieren</translation>
    </message>
    <message>
        <source>Reverse the order</source>
        <translation>Reihenfolge umkehren</translation>
    </message>
    <message>
        <source>Only selected</source>
        <translation>Nur ausgewählte</translation>
    </message>
    <message>
        <source>Waiting until the file is written…</source>
        <translation>Es wird gewartet, bis die Datei geschrieben ist…</translation>
    </message>
    <message>
        <source>No episode has a value in %1.</source>
        <translation>Keine Episode hat einen Wert in %1.</translation>
    </message>
    <message>
        <source>%1 has no row with a key.</source>
        <translation>%1 hat keine Zeile mit einem Schlüssel.</translation>
    </message>
</context>
</TS>
