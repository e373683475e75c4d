export const nl = `
# own done
{Gedaan|Klaar|Geregeld|Het is geregeld|Gelukt|Alles is in orde gemaakt|Ik heb het geregeld|Voor elkaar|Alles is rond voor vrijdag}{.|!}
{Ik heb dat voor je in orde gemaakt|Beide zijn afgehandeld|Het is geregeld}.
# own made
{Ik heb|Ik heb zojuist|We hebben|Ik heb ook} {zaal Birch|je verlof|uw aanvraag|de declaratie|het} {geboekt|aangevraagd|ingediend|geregistreerd|gereserveerd|toegevoegd|aangemaakt|vastgelegd|ingepland}.
Atlas was bezet, dus heb ik Cedar geboekt.
{en je verlof aangevraagd|Ik heb je ziek gemeld|Ik heb een ticket geopend|Ik heb het in je agenda gezet}.
# own changed
Ik heb {je boeking|de vergadering|het bedrag} {naar 14:00 verplaatst|verzet|gewijzigd|aangepast|bijgewerkt|verlengd}.
# own cancelled
Ik heb {je boeking|de aanvraag|de vergadering} {geannuleerd|ingetrokken|verwijderd|afgezegd}.
# own approved
Ik heb {het verlof van Anna|alle aanvragen} goedgekeurd.
# own rejected
Ik heb {de aanvraag afgewezen|de declaratie afgekeurd}.
# own told
Ik heb {HR op de hoogte gebracht|het team geïnformeerd|het bericht verstuurd|Colin uitgenodigd|je vraag doorgestuurd}.
# state made
{De zaal|Je aanvraag|Uw verlof|De reservering|De declaratie} {is|is nu|werd|is succesvol} {geboekt|ingediend|aangevraagd|bevestigd|geregistreerd|gereserveerd|vastgelegd}.
{Je afwezigheid is genoteerd|Het staat in het systeem|De vergadering is ingepland|Je thuiswerkdag is verwerkt}.
{Je melding is doorgezet|Het is voor je geboekt}.
# state held
{Je hebt Birch geboekt op 20 april|De zaal is van jou|Je bent vrijdag vrij|Atlas staat op jouw naam}.
# state waiting
{Je aanvraag wacht op goedkeuring|De aanvraag ligt nu bij je manager|Die is nog in behandeling}.
# state now
{Je boeking is nu om 13:00|De vergadering begint nu om vier uur|Je reservering staat nu op donderdag}.
# state changed
{Je boeking|De vergadering|Het bedrag} is {verplaatst naar 14:00|verzet naar vrijdag|gewijzigd|aangepast|bijgewerkt}.
{Je gegevens zijn opgeslagen|De afspraak is vervroegd naar 9 uur|Je afspraak is verzet}.
# state cancelled
{Je boeking|De aanvraag|Uw verlof} {is|werd|is nu} {geannuleerd|ingetrokken|verwijderd|geschrapt}.
{Reservering geannuleerd: Oak|De dagen staan weer op je saldo}.
# state approved
{Je verlof in april is goedgekeurd|Marta heeft de aanvraag goedgekeurd}.
# state rejected
{De aanvraag is afgewezen|Je declaratie werd afgekeurd}.
# state told
{HR is op de hoogte gesteld|Het team is ingelicht|Het bericht is verzonden|De uitnodigingen zijn verstuurd}.
# state paid
{Je declaratie is op 3 maart uitbetaald|Het bedrag is vergoed|Het geld is overgemaakt}.
# state implied
Fijne vakantie!
Geniet van je vrije dagen!
# will done
{Ik boek het meteen|Ik ga de boeking nu annuleren|Ik regel het}.
# draft
{Hier is een concept:|Je zou kunnen schrijven:|Hier is een afwezigheidsbericht:|Onderwerp: Afwezig|Hallo allemaal,|Beste Marta,}
# if
{Zodra je bevestigt|Als je akkoord bent|Na goedkeuring|Volgens het beleid|Wanneer u bevestigt},
# none
{Natuurlijk|Prima|Graag gedaan|Bedankt|Sorry|Beterschap|Begrepen|Geen probleem}.
{Zal ik|Moet ik} {de zaal boeken|de boeking annuleren|de aanvraag indienen}?
{Wil je dat ik het verplaats|Is de aanvraag goedgekeurd|Welke boeking bedoel je|Heb je al een zaal geboekt}?
{Ik kan|Je kunt|U moet} {de vergadering verzetten|altijd annuleren|een bon toevoegen|het boeken}.
{Zodra je bevestigt|Als u akkoord gaat|Na je bevestiging}{,|} {wordt de zaal geboekt|dien ik de aanvraag in|is de boeking geannuleerd|is het geregeld}.
{Bevestig hieronder|De boeking wacht op je bevestiging|De aanvraag staat klaar om te bevestigen|Dat zou drie dagen kosten}.
Ik heb {de boeking voorbereid|beide voorgesteld|de aanvraag klaargezet}{.|; bevestig hieronder.}
Ik heb {je boekingen bekeken|het handboek geraadpleegd|drie vrije zalen gevonden|je saldo gecontroleerd|het opgezocht}.
{Ik heb niets geboekt|Ik heb de aanvraag nog niet ingediend|Er is niets gewijzigd|De aanvraag is nog niet goedgekeurd|De zaal is niet geboekt|Je hebt geen verlof geboekt in juli|Het is niet gelukt|Ik kon niet annuleren}.
{Declaraties worden maandelijks uitbetaald|Verlof moet door je manager worden goedgekeurd|Zalen kunnen een jaar vooruit worden geboekt|Volgens het handboek worden taxi's vergoed|Het salaris wordt aan het eind van de maand betaald}.
{Je hebt nog 12 vakantiedagen|Atlas is vrij om 15:00|Birch is al bezet|De zaal heeft acht plaatsen|Je volgende vergadering is maandag|Je hebt 3 dagen opgenomen|Hier zijn je boekingen|Ik kijk het even na}.
{Ik heb nog een tijd nodig|Ik heb de tekst ingekort|Daar heb ik geen toegang toe|Ik heb het bedrag nodig|en een verlofaanvraag voor vrijdag|De boeking blijft ongewijzigd|Je hoeft alleen nog te bevestigen|De bonus wordt in april uitgekeerd|Je manager wordt automatisch geïnformeerd|Alle zalen zijn bezet|Laat het weten als er iets moet veranderen|Fijn dat het hielp}.
{Ik heb geprobeerd de zaal te boeken|maar de server weigerde|Ik laat het zoals het is|Alleen HR kan dat wijzigen|Fijne dag|Je was twee keer te laat|Colin is tot maandag afwezig|De details staan hieronder|Ik heb Oak gekozen|Dat is in totaal 412 euro|Het eerste vrije moment is 16:00|Het handboek zegt er niets over}.
{Goedgekeurd verlof kan nog worden geannuleerd|Goedkeuring duurt meestal een dag|Ik stel Atlas voor|Er zijn geen openstaande aanvragen|Noem het bedrag|Overuren worden gecompenseerd}.
{Ik mis de datum nog|Geef het bedrag even door|Het staat klaar, je hoeft alleen te bevestigen|Het moet nog worden goedgekeurd|Pas na je akkoord wordt het verstuurd|Vijf aanvragen wachten op jou|Beterschap|Houd het bonnetje bij de hand|Ik heb drie ruimtes gevonden}.
{Ik heb beide aanvragen voorbereid|Om verder te gaan heb ik de tijd nodig|Ik heb je saldo bekeken|Ik heb niets geannuleerd|De zaal is niet meer vrij|Je leidinggevende beslist daarover|Declaraties worden door financiën gecontroleerd|Graag gedaan|Wat vervelend|Je hebt drie dagen gebruikt}.
`;
