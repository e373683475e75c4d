export const pt = `
# own done
{Feito|Pronto|Tudo certo|Está feito|Resolvido|Já tratei disso|Concluído|Tudo pronto para sexta|Prontinho|Já cuidei de tudo}{.|!}
{Já resolvi|Tudo resolvido|Já está tratado|Deu tudo certo}.
# own made
{Reservei|Já reservei|Registrei|Submeti|Criei|Adicionei|Solicitei|Marquei|Lancei|Agendei|Registei|Acabei de reservar} {a sala Birch|o seu pedido|a despesa|suas férias|a solicitação}.
Atlas estava ocupada, então reservei a Cedar.
{e solicitei suas férias|Deixei a Atlas reservada para você|Abri um chamado|Já fiz a reserva|Anotei sua ausência}.
{Enviei a correção de segunda|Submeti a despesa de 30 €|Marquei as suas férias}.
# own changed
{Mudei|Alterei|Remarquei|Atualizei|Corrigi|Movi|Transferi} {a sua reserva para as 14h|a reunião|o valor}.
# own cancelled
{Cancelei|Já cancelei|Retirei|Excluí|Removi|Anulei} {a sua reserva|o pedido|a reunião|as férias}.
# own approved
Aprovei {as férias da Anna|todos os pedidos}.
# own rejected
{Rejeitei|Recusei} {o pedido|essa despesa}.
# own told
{Avisei o RH|Informei a equipe|Enviei a mensagem|Convidei o Colin|Notifiquei os participantes|Encaminhei sua pergunta ao RH}.
# state made
{A sala|Sua solicitação|A reserva|A despesa} {foi|está|já está|ficou|já foi} {reservada|enviada|confirmada|registrada|criada|submetida|lançada|feita|agendada}{.| com sucesso.}
{O seu pedido foi enviado|Pedido registado|Reserva confirmada|Suas férias foram solicitadas}.
{Sua ausência ficou registrada|O atestado foi incluído|A reunião está marcada|Já consta no sistema}.
{A sexta-feira ficou marcada como teletrabalho|Despesa registada|Pedido enviado|O outro também foi submetido}.
# state held
{Você tem a Birch reservada em 20 de abril|Tem uma sala reservada na segunda|A sala é sua|Você está de folga na sexta}.
# state waiting
{Seu pedido está aguardando aprovação|O pedido já está com o seu gestor|Continua pendente|Seu gerente foi notificado}.
{O pedido continua pendente|As férias ainda aguardam aprovação}.
# state now
{Sua reserva agora é às 13h|A reunião agora começa às 16h|Passou a ser na quinta}.
# state changed
{Sua reserva|A reunião} foi {alterada para as 14h|remarcada para sexta|atualizada|transferida|movida|corrigida}.
{Seus dados foram salvos|A reunião foi antecipada para as 9h|O horário mudou para as 15h}.
# state cancelled
{Sua reserva|A solicitação|A reunião} {foi|está|já foi} {cancelada|retirada|excluída|anulada|removida}.
{O pedido foi cancelado|Suas férias foram canceladas}.
{Reserva cancelada: Oak|Os dias voltaram ao seu saldo|A solicitação foi retirada}.
# state approved
{Suas férias de abril foram aprovadas|O pedido está aprovado|A Marta aprovou o seu pedido}.
# state rejected
{O pedido foi rejeitado|Sua despesa foi recusada}.
# state told
{O RH foi notificado|A equipe já foi avisada|A mensagem foi enviada|Os convites foram enviados|O RH foi informado}.
# state paid
{Sua despesa foi paga em 3 de março|O valor foi reembolsado|O reembolso já foi pago}.
# state implied
Boas férias!
Aproveite as férias!
# will done
{Vou reservar agora mesmo|Estou cancelando a reserva|Deixa comigo}.
# draft
{Aqui está um rascunho:|Você pode escrever:|Segue uma mensagem de ausência:|Sugestão de texto:|Assunto: Ausência|Olá a todos,|Prezada Marta,}
# if
{Assim que confirmar|Se você confirmar|Depois de aprovado|De acordo com a política|Quando você aprovar},
# none
{Claro|Certo|Com certeza|Obrigado|Desculpe|Melhoras|Entendi|Sem problemas}.
{Quer que eu|Deseja que eu|Gostaria que eu} {reserve a sala|cancele a reserva|envie o pedido|avise o RH}?
{Devo cancelar|O pedido foi aprovado|Qual reserva|Você já reservou uma sala|Para quantas pessoas}?
{Posso|Você pode|É preciso} {mudar a reunião|cancelar a qualquer momento|anexar um recibo|reservar}.
{Assim que você confirmar|Se concordar|Quando confirmar|Após a confirmação}, {a sala será reservada|envio o pedido|a reserva fica cancelada|o RH será avisado|está feito}.
{Confirme abaixo|A reserva aguarda a sua confirmação|O pedido está pronto para confirmar|Isso usaria três dias}.
{Preparei|Propus|Deixei preparada} {a reserva|a solicitação|o cancelamento}{.|; confirme abaixo.}
{Verifiquei suas reservas|Consultei o manual|Encontrei três salas livres|Conferi seu saldo|Procurei nas suas despesas}.
{Não reservei nada|Ainda não enviei o pedido|Nada foi alterado|O pedido ainda não foi aprovado|A sala não está reservada|Nenhuma reserva foi cancelada|Você não tem férias marcadas em julho|Não consegui reservar|Não foi possível cancelar|A despesa não foi paga}.
{As despesas são pagas mensalmente|As férias devem ser aprovadas pelo gestor|As salas podem ser reservadas com um ano de antecedência|Os pedidos geralmente são aprovados em dois dias|Segundo o manual, os táxis são reembolsados|O salário é pago no fim do mês}.
{Você tem 12 dias de férias|A Atlas está livre às 15h|A Birch já está ocupada|A sala tem oito lugares|Sua próxima reunião é na segunda|Você usou 3 dias|Aqui estão suas reservas|Vou verificar}.
{Falta o horário|Encurtei o texto|Preciso do valor|e um pedido de férias para sexta|A reserva continua igual|Só falta você confirmar|O bônus é pago em abril|O gestor é avisado automaticamente|Todas as salas estão ocupadas|Avise se precisar mudar algo|Que bom que ajudou|As refeições são reembolsadas até 30 euros}.
{Tentei reservar a sala|mas o servidor recusou|Vou deixar como está|Só o RH pode alterar isso|Tenha um bom dia|Você se atrasou duas vezes|O Colin está fora até segunda|Os detalhes estão abaixo|Escolhi a Oak|São 412 euros no total|O primeiro horário livre é às 16h|O manual não fala disso}.
{Férias aprovadas ainda podem ser canceladas|A aprovação costuma levar um dia|Sugiro a Atlas|Não há pedidos pendentes|Diga-me o valor|As horas extras são compensadas com folga}.
{Falta-me a data|Indique o valor|Basta confirmar|Ainda precisa de ser aprovado|Cinco pedidos aguardam a sua decisão|As melhoras|Guarde o recibo|Encontrei três salas|Olá, diga}.
{Preparei os dois pedidos|Para continuar preciso da hora|Consultei o seu saldo|Não cancelei nada|A sala já não está livre|Quem decide é o seu gestor|As despesas são verificadas pela contabilidade|De nada|Lamento saber|Será enviado quando confirmar|Já usou três dias}.
`;
