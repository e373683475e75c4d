export const de = `
# own done
{Erledigt|Fertig|Alles erledigt|Ist erledigt|Geschafft|Das wäre erledigt|Hat geklappt|Schon passiert|Alles geregelt|Ich habe mich darum gekümmert|Für Freitag ist alles eingerichtet}{.|!}
{Wurde gemacht|Alles unter Dach und Fach|Das habe ich für Sie erledigt|Ist eingerichtet}.
{Beides ist erledigt|Beide Anträge wurden bearbeitet|Die Änderungen sind gespeichert|Über beide ist entschieden}.
# own made
{Ich habe|Hab|Ich habe soeben|Wir haben|Ich habe außerdem} {den Raum Birch|deinen Urlaub|Ihren Antrag|die Ausgabe|das Homeoffice|es|die Krankmeldung} {gebucht|eingetragen|eingereicht|erfasst|reserviert|beantragt|angelegt|hinzugefügt|gestellt|vermerkt|gespeichert}.
{Atlas war belegt|Es gab keinen Konflikt}, {also habe ich Cedar gebucht|deshalb habe ich den Raum reserviert}.
{und den Urlaub beantragt|Ich hab dir Atlas geblockt|Ich habe das Ticket erstellt|Den Raum habe ich für dich reserviert|Ich habe dich für Freitag krankgemeldet|Ich habe den Antrag abgeschickt}.
{Den Antrag|Die Korrektur|Das Homeoffice} habe ich {auch eingereicht|ebenfalls gesendet|eingetragen}.
Ich habe {dir den Montag freigegeben und eingetragen|dich abgemeldet|die Fahrt abgerechnet|den Beleg angehängt}.
# own changed
Ich habe {die Buchung|das Meeting|den Betrag|Ihren Urlaub} {auf 14 Uhr verschoben|verlegt|geändert|korrigiert|verlängert|aktualisiert|umgebucht|angepasst}.
Ich habe {den Termin auf 15 Uhr gelegt|das Meeting vorverlegt|die Uhrzeit umgestellt}.
# own cancelled
Ich habe {die Buchung|den Antrag|den Termin|den Raum|sie} {storniert|zurückgezogen|abgesagt|freigegeben|gelöscht|entfernt}.
# own approved
Ich habe {Annas Urlaub|alle Anträge} {genehmigt|bewilligt}.
# own rejected
Ich habe {den Antrag|die Abrechnung} {abgelehnt|zurückgewiesen}.
{Toms Antrag|Den Urlaub|Die Spesen} habe ich {abgelehnt|zurückgewiesen}.
# own told
Ich habe {die Personalabteilung informiert|das Team benachrichtigt|die Nachricht gesendet|Colin eingeladen|Ihre Frage weitergeleitet|HR Bescheid gegeben|die Einladung verschickt}.
# state made
{Der Raum|Ihr Antrag|Dein Urlaub|Die Buchung|Die Ausgabe|Atlas} {wurde|ist|ist jetzt|wurde erfolgreich} {gebucht|eingereicht|eingetragen|bestätigt|erfasst|für Sie reserviert|beantragt|angelegt|übermittelt}.
{Gebucht|Buchung bestätigt|Antrag eingereicht|Der Raum ist für morgen um 15 Uhr gebucht worden}.
{Dein Homeoffice ist hinterlegt|Die Reservierung steht|Ihre Abwesenheit wurde vermerkt|Der Antrag ist eingegangen|Du bist eingestempelt|Der Antrag wurde an Ihre Führungskraft gesendet}.
{Der 5. Mai ist als Homeoffice markiert|Freitag wurde als Krankheitstag erfasst|Spesen eingereicht|Urlaub beantragt}.
# state held
{Sie haben Birch am 20. April gebucht|Du hast am Montag einen Raum reserviert|Der Raum gehört dir|Du hast am Freitag frei}.
# state waiting
{Ihr Antrag wartet auf Genehmigung|Der Antrag liegt jetzt bei Ihrer Führungskraft|Die Abrechnung ist noch in Prüfung|Dein Vorgesetzter wurde benachrichtigt}.
# state now
{Ihre Buchung ist jetzt um 13 Uhr|Das Meeting beginnt nun um 16:00|Der Termin findet jetzt am Donnerstag statt}.
# state changed
{Die Buchung|Ihr Termin|Der Betrag} {wurde|ist} {auf 14 Uhr verschoben|geändert|aktualisiert|auf Freitag verlegt|korrigiert|verlängert}.
{Ihre Daten wurden gespeichert|Der Termin ist auf morgen vorverlegt|Die Änderung ist durch}.
# state cancelled
{Ihre Buchung|Der Antrag|Dein Urlaub|Das Meeting} {wurde|ist|ist jetzt} {storniert|zurückgezogen|gelöscht|abgesagt|aufgehoben|gestrichen|entfernt}.
Die {Reservierung|Buchung} {für Montag|für den 5. Mai|von Atlas} {ist|wurde} {storniert|gelöscht|aufgehoben}.
{Buchung storniert: Oak, 5. Mai|Antrag zurückgezogen|Die Tage wurden deinem Konto wieder gutgeschrieben|Der Raum ist wieder frei}.
# state approved
{Ihr Urlaub im April wurde genehmigt|Der Antrag ist bewilligt|Marta hat den Antrag genehmigt|Die Abrechnung wurde freigegeben}.
{Dein Urlaub|Ihr Antrag} {vom 4. bis 8. Mai|für Freitag} {ist|wurde} {genehmigt|bewilligt}.
{Ihre Spesen über 80 € sind genehmigt|Annas Reisekosten sind freigegeben|Die Anträge sind genehmigt}.
# state rejected
{Der Antrag wurde abgelehnt|Ihre Abrechnung ist abgelehnt worden}.
# state told
{Die Personalabteilung wurde informiert|Das Team ist benachrichtigt|Die Nachricht wurde gesendet|Die Einladungen sind raus|Ihre Frage wurde an HR weitergeleitet}.
# state paid
{Ihre Spesen wurden am 3. März ausgezahlt|Der Betrag wurde erstattet|Das Geld ist überwiesen|Die Abrechnung wurde bezahlt}.
# state implied
{Erhol dich gut|Genieß die freien Tage|Einen schönen Urlaub wünsche ich}!
Schönen Urlaub!
# will done
{Ich buche das sofort|Ich storniere die Buchung jetzt|Ich kümmere mich darum|Ich werde den Antrag gleich einreichen}.
# draft
{Hier ist ein Entwurf:|Sie könnten schreiben:|Hier eine Abwesenheitsnotiz:|Textvorschlag:|Betreff: Abwesenheit|Hallo zusammen,|Sehr geehrte Frau Weber,|Liebe Marta,}
# if
{Sobald du bestätigst|Wenn Sie zustimmen|Nach der Genehmigung|Laut Richtlinie|Falls der Beleg fehlt},
Sobald Sie Ja sagen,
# none
{Gern|Alles klar|Natürlich|Verstanden|Danke|Gute Besserung|Tut mir leid|Kein Problem}.
{Soll ich|Möchten Sie, dass ich|Darf ich} {den Raum buchen|die Buchung stornieren|den Antrag einreichen|HR informieren}?
{Wurde der Antrag schon genehmigt|Welche Buchung meinen Sie|Hast du den Raum gebucht|Für wie viele Personen|Passt das}?
{Ich kann|Sie können|Du musst} {den Termin verschieben|die Buchung jederzeit stornieren|einen Beleg einreichen|das gern buchen}.
{Sobald Sie bestätigen|Wenn du zustimmst|Falls Sie möchten}, {wird der Raum gebucht|reiche ich den Antrag ein|ist die Buchung storniert|wird HR informiert}.
{Nach Ihrer Bestätigung wird der Antrag eingereicht|Bitte bestätigen Sie unten|Die Buchung wartet auf Ihre Bestätigung|Der Antrag ist zur Bestätigung bereit|Das würde drei Tage kosten}.
Ich habe {die Buchung vorbereitet|beides vorgeschlagen|den Antrag für dich vorbereitet|einen Vorschlag erstellt}{.|, bitte bestätigen.}
Ich habe {Ihre Buchungen geprüft|nachgesehen|drei freie Räume gefunden|im Handbuch gesucht|deinen Resturlaub überprüft|mir die Anträge angesehen}.
Ich habe {nichts gebucht|noch nichts geändert|den Antrag nicht eingereicht|keine Buchung storniert}.
{Es wurde nichts|Der Antrag wurde noch nicht|Die Buchung ist nicht|Es ist kein Raum|Der Raum konnte nicht} {geändert|genehmigt|storniert|gebucht|reserviert werden|ausgezahlt}.
{Sie haben im Juli keinen Urlaub gebucht|Du hast keine Buchungen|Das hat leider nicht geklappt|Ich konnte den Raum nicht buchen|Keine Abrechnung passt}.
{Spesen werden monatlich ausgezahlt|Urlaub muss vom Vorgesetzten genehmigt werden|Räume können ein Jahr im Voraus gebucht werden|Anträge werden in der Regel binnen zwei Tagen genehmigt|Laut Handbuch werden Taxis erstattet|Belege sind innerhalb von 90 Tagen einzureichen}.
{Sie haben noch 12 Urlaubstage|Atlas ist um 15 Uhr frei|Birch ist leider schon belegt|Der Raum hat acht Plätze|Ihr nächster Termin ist am Montag|Du hast 3 Tage genommen|Hier sind Ihre Buchungen|Ich schaue kurz nach|Zahltag ist der 31. März}.
{Dazu brauche ich noch die Uhrzeit|Ich habe den Text gekürzt|Ich habe leider keinen Zugriff darauf|und einen Urlaubsantrag für Freitag|Die Buchung bleibt unverändert|Es muss noch bestätigt werden|Das Gehalt wird am Monatsende überwiesen|Die Führungskraft wird automatisch benachrichtigt|Alle Räume sind ausgebucht|Sag Bescheid, wenn ich etwas ändern soll|Freut mich, dass es geholfen hat|Ich habe eine Frage dazu}.
{Ich habe versucht, den Raum zu buchen|aber der Server hat abgelehnt|In Ordnung|Ich lasse es dabei|Das kann nur die Personalabteilung ändern|Schönen Tag noch|Das tut mir leid zu hören|Sie waren zweimal zu spät|Colin ist bis Montag im Urlaub|Die Details stehen unten|Ich habe Oak ausgewählt|Das sind insgesamt 412 Euro|Der früheste Termin wäre 16 Uhr|Im Handbuch steht dazu nichts}.
{Genehmigter Urlaub kann noch storniert werden|Die Genehmigung dauert meist einen Tag|Ich schlage Atlas vor|Es gibt keine offenen Anträge|Bitte nennen Sie mir den Betrag|Überstunden werden mit Freizeit ausgeglichen}.
{Er muss noch freigegeben werden|Bislang ist nichts gebucht|Mir fehlt noch das Datum|Ich habe ihn gewählt, weil er einen Bildschirm hat|Fünf Anträge warten auf dich|Das wird erst nach deiner Bestätigung gesendet|Danke für den Hinweis|Bewahre den Beleg auf|Dir bleiben neun Tage|Hallo, wie kann ich helfen}.
{Heute ist Dienstag|Ich sehe nur deine eigenen Daten|Tom möchte die Uhrzeit korrigieren|Das wären drei Urlaubstage|Der Termin dauert eine Stunde|Die anderen Buchungen bleiben bestehen}.
{Das klingt belastend|Ich habe beide Anträge vorbereitet|Zum Buchen brauche ich die Personenzahl|Der Raum ist nicht mehr frei|Ich habe zwei Buchungen gefunden|Dein Chef entscheidet darüber|Rechnungen werden von der Buchhaltung geprüft|Gern geschehen}.
{Ich lasse es so|Dann bleibt alles beim Alten|Einen Moment, ich prüfe das}.
`;
