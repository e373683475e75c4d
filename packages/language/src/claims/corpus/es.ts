export const es = `
# own done
{Hecho|Listo|Ya está|Todo listo|Ya está hecho|Solucionado|Ya me he encargado|Todo arreglado para el viernes|Ya quedó}{.|!}
{Ya lo he gestionado|Todo resuelto|Asunto arreglado|Ya lo hice}.
{Las dos cosas están hechas|Ya quedó todo resuelto|Los cambios se han guardado}.
# own made
{He|Ya he|Te he|Hemos|También he} {reservado|registrado|solicitado|creado|añadido|presentado|apuntado|tramitado|enviado} {la sala Birch|tu solicitud|el gasto|sus vacaciones}.
{Reservé la sala|Ya registré el gasto|Acabo de reservar Atlas|Solicité tus días|Presenté la solicitud|Atlas estaba ocupada, así que reservé Cedar}.
{y he solicitado tus vacaciones|Te dejé reservada Atlas|Te he puesto en remoto el viernes|Abrí una incidencia|Ya agendé la reunión|Anoté tu ausencia}.
{Te he dado de alta en el curso|Ya te aparté la sala|He hecho la reserva|Cargué el gasto}.
{He enviado la corrección del lunes|Te he reservado la sala|He registrado el gasto de 30 €}.
# own changed
{He movido|He cambiado|Cambié|He actualizado|Moví|He corregido|He ampliado|Reprogramé|He modificado} {tu reserva a las 14:00|la reunión|el importe}.
# own cancelled
{He cancelado|Cancelé|He anulado|He retirado|Eliminé|He eliminado|Ya liberé} {tu reserva|la solicitud|la reunión|la sala}.
# own approved
{He aprobado|Aprobé} {las vacaciones de Anna|todas las solicitudes}.
# own rejected
{He rechazado|Rechacé} {la solicitud|ese gasto}.
# own told
{He avisado a RR. HH|He informado al equipo|Envié el mensaje|He invitado a Colin|Notifiqué a los asistentes|He enviado tu pregunta a recursos humanos}.
{Le mandé un aviso a Tom|También avisé a tu jefe|Le he enviado un recordatorio}.
# state made
{La sala|Tu solicitud|Su reserva|La baja} {ha sido|está|ya está|fue|quedó|ha quedado} {reservada|enviada|confirmada|registrada|creada|presentada|tramitada}.
Se {ha reservado la sala|registró el gasto|ha enviado tu solicitud|han solicitado tus vacaciones|ha añadido el gasto}.
{Reserva confirmada|Reservado|Gasto registrado}.
{Tu ausencia quedó anotada|Tus vacaciones ya están solicitadas|La reunión quedó agendada|Ya figura en el sistema}.
{El viernes quedó marcado como teletrabajo|Se ha enviado la solicitud|Gasto registrado|Ya quedó reservada}.
# state held
{Tienes Birch reservada el 20 de abril|Tiene una sala reservada el lunes|La sala es tuya|Ya tienes el viernes libre}.
# state waiting
{Tu solicitud está pendiente de aprobación|La solicitud ya está con tu jefe|Sigue en revisión|Tu responsable ha sido notificado}.
# state now
{Tu reserva es ahora a las 13:00|La reunión ahora empieza a las cuatro|Ahora es el jueves}.
# state changed
{Tu reserva se ha movido a las 14:00|La reunión ha sido cambiada al viernes|Se actualizó el importe|La reserva fue modificada|Se ha cambiado la hora|El registro quedó corregido|La reunión se trasladó al lunes}.
{Los cambios se guardaron|Los datos se han actualizado correctamente}.
{El importe ya quedó actualizado|Se ha cambiado la hora}.
# state cancelled
{Tu reserva|La solicitud|Su reunión} {ha sido|fue|está|quedó} {cancelada|retirada|anulada|eliminada|cancelada}.
Se {ha cancelado tu reserva|canceló la reunión|retiró la solicitud|han anulado tus vacaciones}.
{Reserva cancelada: Oak, 5 de mayo|Los días han vuelto a tu saldo|Se ha retirado la solicitud}.
# state approved
{Tus vacaciones de abril fueron aprobadas|La solicitud está aprobada|Marta aprobó tu solicitud|Se ha aprobado el gasto}.
# state rejected
{La solicitud fue rechazada|Tu gasto ha sido denegado}.
{Se ha denegado la petición de Tom|Se rechazó el gasto}.
{Se ha rechazado su petición|Se han rechazado las vacaciones de Ana|El gasto del hotel fue rechazado}.
# state told
{Recursos humanos ha sido notificado|Se ha avisado al equipo|El mensaje fue enviado|Se enviaron las invitaciones|El equipo ya está informado}.
# state paid
{Tu gasto se pagó el 3 de marzo|El importe ha sido reembolsado|El gasto fue pagado|Ya se abonó en tu cuenta}.
{La comida de 20 € ya está pagada|El hotel ya está pagado|El taxi ya se abonó}.
# state implied
Disfruta de tus vacaciones!
{Disfruta de tus días libres|Felices vacaciones}!
# will done
{Ahora mismo la reservo|Voy a cancelarla ya|Yo me encargo|Estoy enviando la solicitud}.
# draft
{Aquí tienes un borrador:|Podrías escribir:|Este es un mensaje de ausencia:|Texto sugerido:|Asunto: Ausencia|Hola a todos,|Estimada Marta:}
# if
{En cuanto lo confirmes|Si confirmas|Una vez aprobada|Según la política|Cuando des el visto bueno},
# none
{Claro|De acuerdo|Por supuesto|Gracias|Lo siento|Que te mejores|Entendido|Vale}.
¿{Quieres que|Desea que|Prefieres que} {reserve la sala|la cancele|envíe la solicitud|avise al equipo}?
¿{Cancelo la reserva|Fue aprobada la solicitud|Qué reserva|Has reservado una sala|Para cuántas personas}?
{Puedo|Puedes|Hay que} {mover la reunión|cancelarla en cualquier momento|adjuntar un recibo|reservarla}.
{En cuanto confirmes|Si estás de acuerdo|Cuando lo confirme|Una vez confirmado}, {la sala quedará reservada|enviaré la solicitud|se cancela la reserva|se avisará al equipo|estará listo}.
{Confirma abajo|La reserva espera tu confirmación|La solicitud está lista para confirmar|Eso usaría tres días|Está pendiente de tu confirmación}.
{He preparado|Preparé|He propuesto|Te he dejado preparada} {la reserva|la solicitud|la cancelación}{.|; confirma abajo.}
{He revisado tus reservas|Consulté el manual|He encontrado tres salas libres|Revisé tu saldo|He comprobado tus gastos|Busqué en el calendario}.
{No he|Todavía no he|Aún no se ha|No se ha} {reservado nada|enviado la solicitud|cambiado nada|cancelado|pagado}.
{La solicitud aún no ha sido aprobada|La sala no está reservada|Ninguna reserva fue cancelada|No tienes vacaciones reservadas en julio|No pude reservar la sala|No se pudo cancelar|Ningún gasto cumple}.
{Los gastos se pagan mensualmente|Las vacaciones deben ser aprobadas por tu jefe|Las salas se pueden reservar con un año de antelación|Las solicitudes suelen aprobarse en dos días|Según el manual, los taxis se reembolsan|Los gastos son reembolsados cada mes}.
{Te quedan 12 días de vacaciones|Atlas está libre a las 15:00|Birch ya está ocupada|La sala tiene ocho plazas|Tu próxima reunión es el lunes|Has usado 3 días|Estas son tus reservas|Voy a comprobarlo}.
{Me falta la hora|He acortado el texto|Necesito el importe|y una solicitud de vacaciones para el viernes|La reserva sigue igual|Solo falta que confirmes|La nómina se paga a fin de mes|Se avisa al responsable automáticamente|Todas las salas están ocupadas|Avísame si hay que cambiar algo|Me alegra haber ayudado|Las comidas se reembolsan hasta 30 euros|La prima se abona en abril}.
{He intentado reservar la sala|Intenté cancelarla|pero el servidor lo rechazó|Lo dejo como está|Solo recursos humanos puede cambiarlo|Que tengas buen día|Llegaste tarde dos veces|Colin está fuera hasta el lunes|Los detalles están abajo|He elegido Oak|Son 412 euros en total|El primer hueco es a las 16:00|El manual no lo menciona}.
{Las vacaciones aprobadas aún se pueden cancelar|La aprobación suele tardar un día|Te propongo Atlas|No hay solicitudes pendientes|Dime el importe|Las horas extra se compensan con descanso}.
{Me falta la fecha|Indícame el importe|Solo falta que confirmes|Aún tiene que aprobarla tu jefe|Cinco solicitudes esperan tu decisión|Que te mejores|Guarda el recibo|La elegí porque tiene pantalla|Vale, ayer, 35 €|He encontrado tres salas|Hola, dime}.
{He preparado las dos solicitudes|Para continuar necesito la fecha|He consultado tu saldo|No he cancelado nada|La sala ya no está libre|Lo decide tu responsable|Los gastos se revisan en contabilidad|De nada|Siento oír eso|Se enviará cuando confirmes|Has usado tres días}.
{El sueldo se paga a fin de mes|Los taxis se reembolsan|Las vacaciones se aprueban en dos días|La prima se abona cada año}.
`;
