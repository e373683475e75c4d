export const sv = `
# own done
{Klart|Fixat|Det är ordnat|Jag har tagit hand om det|Ändringarna är sparade}.
# own made
Jag har {bokat rummet|skickat in din ansökan|registrerat utlägget|lagt in semestern|lagt till dagen}.
# own changed
Jag har {flyttat mötet till 14:00|ändrat beloppet|uppdaterat bokningen}.
# own cancelled
Jag har {avbokat rummet|tagit bort bokningen|dragit tillbaka ansökan|raderat det}.
# own approved
Jag har godkänt ansökan.
# own told
Jag har {meddelat teamet|skickat frågan till HR}.
# state made
{Rummet är bokat|Din ansökan har skickats in|Utlägget är nu registrerat|Bokningen är bekräftad|Ansökan är inskickad}.
# state waiting
Ansökan väntar på godkännande.
# state changed
{Mötet har flyttats till fredag|Beloppet är ändrat|Bokningen är nu uppdaterad}.
# state cancelled
{Bokningen är avbokad|Ansökan har återkallats|Utlägget är borttaget|Mötet är nu inställt}.
# state approved
{Din semester är godkänd|Ansökan har beviljats}.
# state rejected
{Ansökan avslogs|Utlägget har nekats}.
# state paid
{Utlägget är utbetalt|Pengarna har betalats ut}.
# state held
Du har {ett rum bokat på måndag|Oak bokat klockan 9}.
# if
{När du bekräftar|Om du vill},
# none
{Okej|Jag förstår|Tack|Ha en bra dag|Krya på dig|Du har 12 dagar kvar|Rummet är ledigt|Jag hittade tre rum|Jag har kollat dina bokningar|Jag har förberett ansökan, bekräfta nedan|Ange beloppet|Jag kan avboka rummet|Jag har inte ändrat något|Ansökan har inte skickats än|Inget är bokat|Den skickas när du bekräftar|Utlägg betalas ut varje månad|Den måste godkännas av din chef|Du har inga bokningar}.
`;
