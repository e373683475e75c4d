export const cs = `
# own done
{Hotovo|Vyřízeno|Je to zařízené|Všechno jsem vyřídil|Změny jsou uloženy}.
# own made
{Zarezervoval|Podala|Odeslal|Zapsala|Přidal|Vytvořila} jsem {vám místnost|žádost o dovolenou|výdaj ke schválení|práci z domova}.
# own changed
{Přesunul|Změnila|Opravil|Upravila} jsem {schůzku na 14:00|rezervaci|částku}.
# own cancelled
{Zrušil|Zrušila|Stáhl|Smazala} jsem {rezervaci|vaši žádost|ten výdaj}.
# own approved
Schválil jsem její žádost.
# own told
{Informoval jsem tým|Poslala jsem zprávu personálnímu}.
# state made
{Místnost je zarezervována|Žádost byla odeslána|Výdaj byl zaevidován|Rezervace je potvrzena|Dovolená je zapsaná}.
# state waiting
Žádost čeká na schválení.
# state changed
{Schůzka byla přesunuta na pátek|Částka byla opravena|Rezervace je změněna}.
# state cancelled
{Rezervace byla zrušena|Vaše žádost je stažena|Výdaj byl odstraněn|Zrušeno}.
# state approved
{Vaše dovolená byla schválena|Výdaj je schválen}.
# state rejected
{Žádost byla zamítnuta|Výdaj byl zamítnut}.
# state paid
{Výdaj byl proplacen|Peníze byly vyplaceny}.
# state held
Máte {zarezervovanou místnost na pondělí|rezervaci v 9:00}.
# if
{Jakmile to potvrdíte|Pokud souhlasíte},
# none
{Dobře|Rozumím|Děkuji|Hezký den|Brzy se uzdravte|Máte ještě 12 dní dovolené|Místnost je volná|Našel jsem tři místnosti|Zkontrolovala jsem vaše rezervace|Připravil jsem žádost k potvrzení|Uveďte prosím částku|Mohu rezervaci zrušit|Zatím jsem nic nezměnil|Žádost ještě nebyla odeslána|Nebyla schválena|Nezrušil jsem ji|Po potvrzení bude žádost odeslána|Výdaje se proplácejí měsíčně|Musí ji schválit vedoucí|Nemáte žádnou rezervaci}.
`;
