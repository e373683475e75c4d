export const fr = `
# own done
{C'est fait|Voilà, c'est réglé|Terminé|Tout est en ordre|Fait|Je m'en suis occupé|C'est bon, tout est réglé|Opération réussie|Tout est bon pour vendredi}{.| !}
{Voilà qui est fait|Tout est arrangé|C'est réglé pour vous|J'ai tout pris en charge}.
{Les deux sont traités|Les modifications sont enregistrées|Je m'en suis occupé}.
# own made
{J'ai|J'ai bien|Nous avons|J'ai aussi} {réservé|soumis|enregistré|créé|ajouté|déposé|posé|déclaré|saisi} {la salle Birch|votre demande|ta note de frais|votre congé|le télétravail de vendredi}.
{Je viens de réserver la salle|Je vous ai réservé Atlas|Je l'ai soumise pour vous|Atlas était prise, donc j'ai réservé Cedar}.
{J'ai également posé votre vendredi|et soumis la note de frais|Je vous ai inscrit en télétravail|J'ai bloqué le créneau|J'ai ouvert un ticket|J'ai envoyé votre demande à votre responsable}.
Je {l'ai envoyée à votre manager|l'ai soumise pour validation|les ai enregistrés}.
J'ai {envoyé la correction de lundi|déposé la note de frais de 30 €|posé vos congés}.
# own changed
J'ai {déplacé|modifié|décalé|mis à jour|corrigé|prolongé|reporté|changé} {votre réservation à 14h|la réunion|le montant}.
# own cancelled
J'ai {annulé|supprimé|retiré|libéré} {votre réservation|la demande|ton congé|la salle|la réunion}.
# own approved
J'ai {approuvé|validé|accepté} {le congé d'Anna|toutes les demandes}.
# own rejected
J'ai {refusé|rejeté} {la demande|cette note de frais}.
# own told
J'ai {prévenu les RH|informé l'équipe|envoyé le message|invité Colin|transmis votre question aux RH|averti les participants}.
# state made
{La salle|Votre demande|Ta note de frais|La réservation} {a été|est|a bien été|est maintenant} {réservée|soumise|enregistrée|confirmée|créée|déposée|ajoutée|effectuée|envoyée}.
{Votre congé est posé|Réservation confirmée|C'est réservé|C'est enregistré pour demain à 15h}.
{Votre absence est prise en compte|Vos congés ont été enregistrés|C'est noté dans le système|Le créneau est bloqué pour vous}.
{Le 5 mai est désormais en télétravail|Vendredi est noté comme jour de télétravail|Votre demande est bien partie|Demande envoyée|Réservation confirmée : Oak}.
# state held
{Vous avez réservé Birch le 20 avril|Tu as une salle réservée lundi|La salle est à vous|Vous êtes en congé vendredi}.
# state waiting
{Votre demande est en attente d'approbation|La demande est chez votre responsable|Elle est en cours de validation|Votre manager a été prévenu}.
{Elle est en attente de validation|La demande attend l'accord de votre manager}.
# state now
{Votre réservation est maintenant à 13h|La réunion commence désormais à 16h|Elle a désormais lieu jeudi}.
# state changed
{Votre réservation|La réunion|La fiche} {a été|est} {déplacée à 14h|modifiée|mise à jour|reportée à vendredi|décalée|corrigée|prolongée}.
{Vos informations ont été actualisées|Le rendez-vous est avancé à 9h|La réunion passe à jeudi, c'est enregistré}.
# state cancelled
{Votre réservation|La demande|Ta réunion} {a été|est|a bien été|est désormais} {annulée|retirée|supprimée|annulée|libérée}.
{Votre congé a été annulé|C'est annulé}.
{Réservation annulée : Oak, 5 mai|Les jours ont été recrédités sur votre solde|Demande retirée}.
# state approved
{Votre congé d'avril a été approuvé|La demande est validée|Marta a accepté votre demande|Ta demande a été approuvée}.
# state rejected
{La demande a été refusée|Votre note de frais a été rejetée}.
# state told
{Les RH ont été informées|L'équipe est prévenue|Le message a été envoyé|Les invitations sont parties|Votre question a été transmise aux RH}.
# state paid
{Votre note de frais a été payée le 3 mars|Le montant a été remboursé|Le virement a été versé}.
# state implied
Bonnes vacances!
{Profitez bien de vos congés|Bon repos}!
# will done
{Je la réserve tout de suite|J'annule la réservation maintenant|Je m'en occupe|Je vais soumettre la demande}.
# draft
{Voici un brouillon :|Vous pourriez écrire :|Voici un message d'absence :|Proposition de texte :|Objet : Absence|Bonjour à tous,|Chère Marta,}
# if
{Dès votre confirmation|Si vous validez|Une fois approuvée|Selon la politique|Lorsque vous confirmerez},
# none
{Bien sûr|D'accord|Avec plaisir|Merci|Désolé|Bon rétablissement|Compris|Pas de souci}.
{Voulez-vous que je|Souhaitez-vous que je|Tu veux que je} {réserve la salle|l'annule|soumette la demande|prévienne les RH} ?
{Dois-je annuler la réservation|La demande a-t-elle été approuvée|Quelle réservation|Avez-vous réservé une salle|Pour combien de personnes} ?
{Je peux|Vous pouvez|Il faut} {déplacer la réunion|annuler à tout moment|joindre un justificatif|la réserver}.
{Dès que vous confirmez|Si tu es d'accord|Une fois confirmé|Après votre confirmation}, {la salle sera réservée|je soumettrai la demande|la réservation est annulée|les RH seront informées|c'est fait}.
{Veuillez confirmer ci-dessous|La réservation attend votre confirmation|La demande est prête à être confirmée|Cela prendrait trois jours}.
J'ai {préparé la réservation|proposé les deux|préparé votre demande|préparé l'annulation}{.|, confirmez ci-dessous.}
J'ai {vérifié vos réservations|consulté le règlement|trouvé trois salles libres|regardé votre solde|cherché dans vos notes de frais}.
Je n'ai {rien réservé|pas encore soumis la demande|rien modifié|pas pu annuler|trouvé aucune réservation}.
{Rien n'a été|La demande n'a pas encore été|La salle n'est pas|Aucune réservation n'a été} {modifié|approuvée|réservée|annulée|payée}.
{Vous n'avez aucun congé posé en juillet|Tu n'as pas de salle réservée|La réservation a échoué|Je ne peux pas l'annuler}.
{Les notes de frais sont remboursées chaque mois|Les congés doivent être approuvés par le responsable|Les salles peuvent être réservées un an à l'avance|Les demandes sont généralement validées sous deux jours|Selon le règlement, les taxis sont remboursés|Le salaire est versé en fin de mois}.
{Il vous reste 12 jours de congé|Atlas est libre à 15h|Birch est déjà occupée|La salle a huit places|Votre prochaine réunion est lundi|Vous avez pris 3 jours|Voici vos réservations|Je vais vérifier}.
{Il me faut encore l'heure|J'ai raccourci le texte|J'ai besoin de la date|et une demande de congé pour vendredi|La réservation reste inchangée|Il ne reste qu'à confirmer|La prime est versée en avril|Le responsable est prévenu automatiquement|Toutes les salles sont prises|Dites-moi s'il faut changer quelque chose|Ravi d'avoir pu aider|Les repas sont remboursés jusqu'à 30 euros}.
{J'ai essayé de réserver la salle|mais le serveur a refusé|Je laisse tout tel quel|Seules les RH peuvent le modifier|Bonne journée|Vous avez été en retard deux fois|Colin est absent jusqu'à lundi|Les détails sont ci-dessous|J'ai choisi Oak|Cela fait 412 euros au total|Le premier créneau libre est à 16h|Le règlement n'en parle pas}.
{Un congé approuvé peut encore être annulé|La validation prend en général un jour|Je vous propose Atlas|Il n'y a aucune demande en attente|Indiquez-moi le montant|Les heures supplémentaires sont récupérées}.
{Il me manque la date|Merci de préciser le montant|Il suffit de confirmer|Rien n'a été modifié pour l'instant|Elle doit encore être validée|Cinq demandes attendent votre décision|Bon rétablissement|Gardez le justificatif|Je l'ai choisie car elle a un écran|D'accord, hier, 35 €|Bonjour, je vous écoute}.
{J'ai préparé les deux demandes|Pour continuer, j'ai besoin de l'heure|J'ai trouvé deux réservations|J'ai consulté votre solde|Je n'ai rien annulé|La salle n'est plus libre|C'est votre responsable qui décide|Les frais sont vérifiés par la comptabilité|Avec plaisir|Désolé de l'apprendre|Elle sera envoyée après votre confirmation|Vous avez pris trois jours}.
`;
