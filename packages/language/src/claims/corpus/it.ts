export const it = `
# own done
{Fatto|Ecco fatto|Tutto fatto|Tutto a posto|Sistemato|Ci ho pensato io|Operazione completata|È tutto sistemato per venerdì}{.|!}
{Già fatto|Tutto sistemato|Ho provveduto|È andato tutto a buon fine}.
# own made
{Ho|Ti ho|Ho appena|Abbiamo|Ho anche} {prenotato|registrato|inserito|creato|aggiunto|richiesto|presentato|segnato|riservato|inviato} {la sala Birch|la tua richiesta|la spesa|le ferie}.
Atlas era occupata, quindi ho prenotato Cedar.
{e ho richiesto le ferie|Ti ho bloccato Atlas|Ho aperto un ticket|Ho effettuato la prenotazione|Ti ho messo in smart working venerdì}.
Ho {inviato la rettifica di lunedì|inviato la richiesta di correzione|inoltrato la nota spese di 30 €}.
# own changed
Ho {spostato|modificato|cambiato|aggiornato|corretto|prolungato|posticipato} {la prenotazione alle 14|la riunione|l'importo}.
# own cancelled
Ho {annullato|cancellato|ritirato|eliminato|disdetto|liberato} {la prenotazione|la richiesta|la riunione|la sala}.
# own approved
Ho approvato {le ferie di Anna|tutte le richieste}.
# own rejected
Ho {rifiutato|respinto} {la richiesta|quella spesa}.
# own told
Ho {avvisato le risorse umane|informato il team|inviato il messaggio|invitato Colin|inoltrato la tua domanda a HR}.
# state made
{La sala|La tua richiesta|La prenotazione|La spesa} {è stata|è|è ora} {prenotata|inviata|confermata|registrata|creata|inserita|presentata|effettuata}.
{Prenotazione confermata|Prenotato|Le ferie sono state richieste}.
{La tua assenza è stata segnata|Le ferie sono inserite|La riunione è fissata|Risulta già a sistema}.
{Anche la seconda richiesta è stata inoltrata|Venerdì è segnato come lavoro da remoto|Spesa registrata|Richiesta inviata}.
# state held
{Hai Birch prenotata il 20 aprile|Hai una sala prenotata lunedì|La sala è tua|Venerdì sei in ferie}.
# state waiting
{La richiesta è in attesa di approvazione|La richiesta è ora dal tuo responsabile|È ancora in revisione|Il tuo responsabile è stato avvisato}.
# state now
{La tua prenotazione ora è alle 13|La riunione adesso inizia alle 16|Ora è giovedì in Cedar}.
# state changed
{La prenotazione|La riunione} è stata {spostata alle 14|modificata|aggiornata|posticipata a venerdì|corretta}.
{I tuoi dati sono stati aggiornati|La riunione è anticipata alle 9|L'orario è stato cambiato}.
# state cancelled
{La tua prenotazione|La richiesta|La riunione} {è stata|è} {annullata|ritirata|cancellata|eliminata|disdetta}.
Le tue ferie sono state annullate.
{Prenotazione annullata: Oak|I giorni sono tornati nel tuo saldo}.
# state approved
{Le tue ferie di aprile sono state approvate|La richiesta è approvata|Marta ha approvato la richiesta}.
# state rejected
{La richiesta è stata respinta|La spesa è stata rifiutata}.
# state told
{Le risorse umane sono state informate|Il team è stato avvisato|Il messaggio è stato inviato|Gli inviti sono partiti}.
# state paid
{La tua nota spese è stata pagata il 3 marzo|L'importo è stato rimborsato|Il rimborso è stato accreditato}.
# state implied
Buone vacanze!
Goditi le ferie!
# will done
{La prenoto subito|Sto annullando la prenotazione|Ci penso io}.
# draft
{Ecco una bozza:|Potresti scrivere:|Ecco un messaggio di assenza:|Testo suggerito:|Oggetto: Assenza|Ciao a tutti,|Gentile Marta,}
# if
{Non appena confermi|Se confermi|Una volta approvata|Secondo il regolamento|Quando darai l'ok},
# none
{Certo|Va bene|Volentieri|Grazie|Mi dispiace|Guarisci presto|Capito|Nessun problema}.
{Vuoi che|Desidera che} {prenoti la sala|la annulli|invii la richiesta|avvisi il team}?
{Devo annullarla|La richiesta è stata approvata|Quale prenotazione|Hai già prenotato una sala|Per quante persone}?
{Posso|Puoi|Bisogna} {spostare la riunione|annullare in qualsiasi momento|allegare una ricevuta|prenotarla}.
{Appena confermi|Se sei d'accordo|Una volta confermato|Dopo la tua conferma}, {la sala sarà prenotata|invio la richiesta|la prenotazione viene annullata|il team verrà avvisato|è fatto}.
{Conferma qui sotto|La prenotazione attende la tua conferma|La richiesta è pronta da confermare|Userebbe tre giorni}.
Ho {preparato|proposto|predisposto} {la prenotazione|la richiesta|l'annullamento|entrambe}{.|; conferma qui sotto.}
Ho {controllato le tue prenotazioni|consultato il manuale|trovato tre sale libere|verificato il saldo|cercato tra le spese}.
{Non ho prenotato nulla|Non ho ancora inviato la richiesta|Nulla è stato modificato|La richiesta non è stata ancora approvata|La sala non è prenotata|Nessuna prenotazione è stata annullata|Non hai ferie prenotate a luglio|Non sono riuscito a prenotare|Non è stato possibile annullare}.
{Le spese vengono rimborsate ogni mese|Le ferie devono essere approvate dal responsabile|Le sale si possono prenotare con un anno di anticipo|Le richieste di solito sono approvate in due giorni|Secondo il manuale, i taxi sono rimborsati|Lo stipendio viene pagato a fine mese}.
{Ti restano 12 giorni di ferie|Atlas è libera alle 15|Birch è già occupata|La sala ha otto posti|La prossima riunione è lunedì|Hai usato 3 giorni|Ecco le tue prenotazioni|Controllo subito}.
{Mi manca l'orario|Ho accorciato il testo|Ho bisogno della data|e una richiesta di ferie per venerdì|La prenotazione resta invariata|Manca solo la tua conferma|Il bonus viene pagato ad aprile|Il responsabile viene avvisato automaticamente|Tutte le sale sono occupate|Dimmi se va cambiato qualcosa|Felice di aver aiutato|I pasti sono rimborsati fino a 30 euro}.
{Ho provato a prenotare la sala|ma il server ha rifiutato|Lascio tutto com'è|Solo le risorse umane possono modificarlo|Buona giornata|Sei arrivato tardi due volte|Colin è assente fino a lunedì|I dettagli sono qui sotto|Ho scelto Oak|Sono 412 euro in tutto|Il primo orario libero è alle 16|Il manuale non ne parla}.
{Le ferie approvate si possono ancora annullare|L'approvazione richiede di solito un giorno|Ti propongo Atlas|Non ci sono richieste in sospeso|Mi serve la data|Gli straordinari vengono compensati con riposi}.
{Mi manca la data|Indicami l'importo|Basta confermare|Avrà effetto dopo la conferma|Deve ancora essere approvata|Cinque richieste attendono la tua decisione|Rimettiti presto|Conserva lo scontrino|Ho trovato tre sale|Ciao, dimmi pure}.
{Ho preparato le due richieste|Per continuare mi serve la data|Ho controllato il tuo saldo|Non ho annullato niente|La sala non è più libera|Decide il tuo responsabile|Le spese sono verificate dalla contabilità|Prego|Mi dispiace|Sarà inviata quando confermi|Hai usato tre giorni}.
`;
