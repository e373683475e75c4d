import type { ToolExamples } from '@atrium/mcp-kit';

export const decideClaimExamples: ToolExamples = {
  examples: {
    en: [
      'Approve the expense claim',
      'Reject that expense',
      'Sign off the reimbursement request',
      'Approve the hotel claim from my team',
      'Decline the claim for the dinner',
      'Accept this mileage claim',
      'Turn down the expense, it was private',
      'Okay the pending expense claim',
    ],
    zh: [
      '批准这张报销单',
      '驳回那笔报销',
      '同意报销申请',
      '通过下属的酒店报销',
      '这笔餐费不予报销',
      '批了这笔里程补贴',
      '拒绝这笔费用申请',
      '审批通过待处理的报销',
    ],
    pl: [
      'Zatwierdź wniosek o zwrot wydatku',
      'Odrzuć ten wydatek',
      'Zaakceptuj rozliczenie kosztów',
      'Zatwierdź wydatek za hotel z mojego zespołu',
      'Odmów zwrotu za kolację',
      'Akceptuję tę kilometrówkę',
      'Odrzuć rozliczenie, to prywatny zakup',
      'Zatwierdź oczekujący zwrot kosztów',
    ],
  },
  phrases: [
    {
      arguments: { decision: 'approve' },
      en: `
        approve Wendy's expense
        ok the taxi claim from Hugo
        sign off Tariq's hotel bill
        accept the $120 claim
        Elise's expenses look fine, approve
        approve his mileage
        authorise the reimbursement for Gavin
        aprove Lena's lunch claim
        yes to the conference expense from Craig
        pass Sunita's per diem
        Please approve the travel claim that Roland submitted.
        clear her expense report for payment
        Rupert's expense report is approved
        lgtm on Gloria's receipts
        wave through Idris's cab fare
        thumbs up to Miriam's $64 claim
        fine to reimburse Travis for the flight
        i'd like to approve the expense report from Noelle
        green light Fergus's dinner expense
        yep Paloma can have her money back for the course
        Raj's cab fare is fine, pass it
        sign off Emma's hotel bill
        i've checked the receipts from Tariq's berlin trip and it all adds up, let him have his money
        yep to Dana's mileage
        sanction Vikram's reimbursement
        wave through the 42 quid lunch from Col
        apprv Mia expense
        happy for Sean to be paid back for the course
        tick off Bruno's per diem claim
        Kim went a bit over on the client dinner but i told her she could, so accept that expense
        give Alan's toner claim the nod
        i validate the expense of Marek
      `,
      zh: `
        批准侯亮的报销
        邵峰的打车费同意
        这笔报销通过
        孟瑶那张680的餐费单批了
        发票没问题，给龙飞报吧
        approve Nina的expense
        核准萬芳的報帳
        通过段宏的报消
        雷鸣的差旅费我这边过
        组员的酒店费用同意报销
        钱枫的里程补贴可以批
        该费用单审核无误，予以通过
        符强的报销准了
        给华蕊的费用单放行
        老纪那张机票钱OK，批
        小单的发票没毛病，过了
        我想批准项楠的费用报告
        同意把培训费报给游航
        Ivy的claim点个通过
        饒芳的核銷照准
        小李那笔打车费批了
        同意王芳的报销
        老张请客户那顿饭事先跟我打过招呼，发票也齐，给他过了吧
        陈晨的expense approve
        阿强张claim批咗佢
        酒店那单没毛病，给刘洋通过
        赵敏的抱销 准
        周婷报的680，放行
        小孙的报账要得，签了
        核准志明的請款
        人家垫了好久了，赶紧把吴昊的差旅费点了
        Kevin那张餐费我没意见，过
      `,
      pl: `
        zatwierdź wydatek Justyny
        akceptuje rozliczenie hotelu Radka
        klepnij mu zwrot za taksówkę
        approve expense Nikoli
        zgoda na zwrot 340 zł dla Andrzeja
        rachunek Basi za kolacje jest ok, zatwierdz
        przepuść kilometrówkę Zbyszka
        zaakceptuj jej koszty z delegacji
        można oddać Maksowi za bilety, akceptuję
        zatwierdz diety Lucyny
        uznaję ten wydatek pracownika
        faktura Gabrysi za kurs do zaakceptowania, zrób to
        raport wydatków Ruperta zatwierdzony
        okejka na paragony Grażyny
        przyklep Ignacemu taksowke
        rozliczenie Mirki jest git, puszczaj
        zgadzam się zwrócić Tymkowi za lot
        chciałbym zatwierdzić koszty pani Nowackiej
        zaapprovuj Ferdkowi claim
        niech Pola dostanie zwrot za kurs, akceptuję
        klepnij Markowi to taxi
        zatwierdzam rozliczenie Oli za hotel
        Sprawdziłem paragony Jacka z delegacji, wszystko się zgadza, niech mu oddadzą te pieniądze
        approve expensu Kingi
        kilometrówka Zbyszka jest ok, puszczaj
        akcept na obiad z klientem od Pauli
        daj zielone na fakturę Igora za kurs
        diety Romana przechodza
        zgoda na zwrot 240 zł dla Weroniki
        podpisz za mnie wydatki Lukasza
        niech Dorota dostanie za ten bilet, akceptuję
        zaapprovuj claim Huberta za monitor
      `,
    },
    {
      arguments: { decision: 'reject' },
      en: `
        reject Dustin's expense
        decline the dinner claim from Maeve, not business related
        deny the $400 claim
        we're not paying for Neil's minibar, reject it
        refuse her reimbursement
        turn down Esteban's mileage claim
        rejct that expense from Holly, it's a duplicate
        no to Warren's taxi receipt
        disallow his software claim as out of policy
        Clifford's expense report is denied
        nope on Renata's bar tab
        veto Jasper's upgrade claim
        i'd like to reject the reimbursement request from Blythe
        we won't reimburse Duncan for that fine
        throw out Marisol's spa expense
        knock back Joel's bar tab claim
        Pam has put in for a spa treatment at the hotel and we're definitely not paying for that, refuse it
        no receipt no money, deny Vik's expense
        not passing Carl's mileage, that's his commute
        it's a no on Su's taxi reimbursement
      `,
      zh: `
        驳回汤敏的报销
        尹航这笔是私人消费，不给报
        拒绝这张报销单
        黎明辉的餐费超标太多，不批
        reject Sam的claim
        駁回易安的報帳
        常青那笔打车费重复了，拒掉
        这笔费用不同意报消
        武艺的酒店费不予报销
        池斌的报销不准
        否了辛蕾那笔酒水费
        老管的升舱费毙掉
        我想拒绝詹宇的费用申请
        罚单不能报，米乐那单驳了
        Victor的expense不给过
        小李那笔KTV的报销驳回
        王芳这张票重复了，不给报
        老张那顿饭是周末跟家里人吃的，跟业务没关系，他的报销单拒了
        reject Kevin的头等舱expense
        阿强张claim唔批
      `,
      pl: `
        odrzuć wydatek Arka
        nie zwracamy Milenie za ten obiad, odrzuc
        reject rozliczenia za alkohol
        odmawiam zwrotu kosztów Henrykowi
        to prywatny zakup, nie akceptuję jego rachunku
        odrzuc kilometrowke Julity
        brak zgody na 900 zł za hotel Olafa
        uwal jej ten claim, to duplikat
        nie uznaję rozliczenia taksówki Bogdana
        raport wydatków Klemensa odrzucony
        nie ma mowy o zwrocie za bar dla Reginy
        odwal rozliczenie Jaśka
        chciałabym odrzucić wniosek Blanki o refundację
        nie oddamy Donatowi za mandat
        utrac wydatek Marysi na spa
        odrzuc paragon Kamila, to prywatne zakupy
        nie zatwierdzę Ewie tej kolacji za 900 zł
        reject expensu Borysa, duplikat
        Rafał wrzucił minibar i spa z hotelu, za to firma płacić nie będzie, odmów zwrotu
        kilometrowka Jarka na nie
      `,
    },
  ],
};

export const returnClaimExamples: ToolExamples = {
  examples: {
    en: ['Send the claim back to its owner for correction'],
    zh: ['把报销单退回给本人修改'],
    pl: ['Odeślij wydatek właścicielowi do poprawy'],
  },
  phrases: [
    {
      en: `
        send Colin's claim back, receipt is missing
        return the expense to Daphne to fix the amount
        bounce his claim back for more detail
        ask Emilio to correct the category and resubmit his expense
        kick that claim back to her for an itemised bill
        return Fiona's expense report for changes
        Alistair's claim needs a receipt, send it back
        punt Joyce's expense back to her, wrong currency
        have Mateo redo his expense report
        i'd like to return the claim to Willa for correction
        hand Boris's hotel expense back so he can add the invoice
        back to Eunice with that claim, she needs to list the guests
      `,
      zh: `
        把兰天的报销退回去，让他补发票
        这张报销单打回重填，金额不对
        退给殷桃修改，费用类别选错了
        让施文把报销事由写清楚再交
        把Ben的claim退回，缺receipt
        報銷單退回給陶然補件
        成刚的报销缺收据，退给他补
        把宫雪的费用单打回去改币种
        让老解重做一下报销单
        我想把报销退还给阳子修改
        小冉的住宿单先退回，附上水单再交
        Ray那单发回去补用餐人员名单
      `,
      pl: `
        odeślij rozliczenie Marzeny do poprawy
        cofnij Jurkowi wydatek, brakuje paragonu
        niech poprawi kwotę w swoim rozliczeniu, zwróć mu wniosek
        zwroc jej claim do uzupelnienia
        odbij ten wydatek do autora, zła kategoria
        poproś Felka o dołączenie faktury i odeślij mu rozliczenie
        w rozliczeniu Alka brak rachunku, odeślij mu
        zawroc Joli wydatek, zla waluta
        niech Matylda przerobi swój raport wydatków
        chciałbym zwrócić rozliczenie Wiolecie do korekty
        oddaj Brunonowi claim za hotel, ma dopiac fakture
        wniosek o zwrot wraca do Eugenii, niech dopisze gości
      `,
    },
  ],
};
