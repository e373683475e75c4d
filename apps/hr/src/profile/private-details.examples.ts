import type { ToolExamples } from '@atrium/mcp-kit';

/** An address follows these. */
export const ADDRESS_WORDS =
  `address, adress, moved to, moved house, moving to, moving house, i live, i now live, 地址, 住址, 搬家, 搬到, 我住在, 现在住在,
  adres, adresu, adres domowy, adres zamieszkania, adresu zamieszkania, przeprowadziłem się, przeprowadziłam się, mieszkam`.split(
    /,\s+/,
  );

/** An emergency contact follows these. */
export const CONTACT_WORDS =
  `emergency contact, emergency number, next of kin, ice contact, 紧急联系人, 緊急聯絡人, 紧急联络人,
  kontakt alarmowy, kontaktu alarmowego, kontakt awaryjny, kontaktu awaryjnego, kontakt ice, osoba do kontaktu, osobę do kontaktu,
  osoba kontaktowa, kontakt w nagłych wypadkach, kontakt w razie wypadku, osoba do kontaktu w nagłych wypadkach, osobę do kontaktu w nagłych wypadkach`.split(
    /,\s+/,
  );

export const getPrivateDetailsExamples: ToolExamples = {
  examples: {
    en: [
      'What home address do you have for me?',
      'Who is my emergency contact?',
      'Show my address',
      'Which address is on my record?',
      'Do I have an emergency contact on file?',
      'Show my next of kin',
      'Check my home address and emergency contact',
      "What is Colin's emergency contact?",
    ],
    zh: [
      '我登记的家庭住址是什么？',
      '我的紧急联系人是谁',
      '查看我的住址',
      '档案里我的地址是哪里',
      '我填过紧急联系人吗',
      '看看我的紧急联系人电话',
      '核对我的住址和紧急联系人',
      '小沪的紧急联系人是谁',
    ],
    pl: [
      'Jaki adres domowy mam w kartotece?',
      'Kto jest moim kontaktem alarmowym?',
      'Pokaż mój adres',
      'Jaki mój adres mają kadry?',
      'Czy mam podany kontakt alarmowy?',
      'Kogo powiadomicie w razie wypadku?',
      'Sprawdź mój adres i kontakt alarmowy',
      'Jaki kontakt alarmowy ma Colin?',
    ],
  },
  phrases: [
    {
      en: `
        what's my address on file
        my home address
        my emergency contact
        who did i put as next of kin
        is my address up to date
        what address does hr have
        view my emergency contact details
        who would you call if something happened to me
        where do you think i live
        show my postal address
        my emergancy contact
        is my wife still my emergency contact
        did i give an emergency contact
        home address of Priya
        where does Felix live
        next of kin for Omar
        emergency contact for Nora
        what is my address
        see my private details
        which address will my tax form go to
      `,
      zh: `
        我的家庭住址
        我的紧急联系人
        系统里我的地址是什么
        我留的紧急联系人是哪位
        我的住址是最新的吗
        人事那边登记的我家地址
        查一下我的通讯地址
        我的緊急聯絡人是誰
        出了事公司会联系谁
        我的紧急联系人电话是多少
        小王的家庭住址
        小李住在哪里
        查小张的紧急联系人
        我的地址是什么
        我有没有登记住址
      `,
      pl: `
        mój adres zamieszkania
        mój kontakt alarmowy
        jaki adres mam w systemie
        kogo podałem jako osobę do kontaktu
        czy mój adres jest aktualny
        pokaz moj adres korespondencyjny
        kto jest moja osoba kontaktowa w naglych wypadkach
        mój kontakt ice
        do kogo zadzwonicie jak coś mi się stanie
        adres domowy Olgi
        gdzie mieszka Filip
        kontakt alarmowy Szymona
        jaki jest mój adres
        czy podawałam kontakt awaryjny
        na jaki adres wyślecie mi pit
      `,
    },
  ],
};

export const changePrivateDetailsExamples: ToolExamples = {
  examples: {
    en: [
      'My new address is 12 Sample Street, Mockford',
      'Update my home address',
      'I have moved',
      'Change my emergency contact',
      'My emergency contact is Anna Sample, +44 7700 900123',
      'Add an emergency contact',
      'Remove my emergency contact',
      'Correct my address',
    ],
    zh: [
      '我的新住址是上海市示例路 12 号',
      '修改我的家庭住址',
      '我搬家了',
      '更换我的紧急联系人',
      '我的紧急联系人是示例芳，138 0000 0000',
      '添加紧急联系人',
      '删除我的紧急联系人',
      '更正我的地址',
    ],
    pl: [
      'Mój nowy adres to ul. Przykładowa 12, Warszawa',
      'Zmień mój adres zamieszkania',
      'Przeprowadziłam się',
      'Zmień mój kontakt alarmowy',
      'Mój kontakt alarmowy to Anna Przykład, 600 000 000',
      'Dodaj kontakt alarmowy',
      'Usuń mój kontakt alarmowy',
      'Popraw mój adres',
    ],
  },
  phrases: [
    {
      en: `
        my new address is
        my address is
        my home address is now
        change my address to
        update my address to
        set my home address to
        my address has changed to
        i've moved to
        i moved to
        i now live at
        new address:
        my new address is 4 Mill Lane, Leeds
        change my address to 88 Park Avenue, New York
        i've moved, how do i update my address
        i moved house
        i need to change my address
        my address is wrong
        we're moving, please update my address
        change of address
        updat my adress
        edit my postal address
        i have a new home address
        delete my home address
        my emergency contact is
        my emergency contact is now
        change my emergency contact to
        set my emergency contact to
        my next of kin is
        new emergency contact:
        update my emergency contact
        my emergency contact is my husband Tom, 07700 900456
        i want to change my next of kin
        my emergency contact has a new number
        make my sister my emergency contact
        how do i add an emergency contact
        clear my emergency contact
        replace my next of kin
        my emergency contact is out of date
      `,
      zh: `
        我的新地址是
        我的住址是
        我的家庭住址改成
        把我的地址改为
        地址更新为
        我搬到了
        我搬家了，新地址是
        我现在住在
        我的新地址是北京市朝阳区幸福路8号
        住址改成浦东新区花园路20号301室
        我要改住址
        帮我更新一下家庭地址
        我的地址变了
        怎么修改住址
        登记的地址不对，要改
        我換地址了
        住址变更
        删掉我的住址
        我的紧急联系人是
        紧急联系人改成
        把紧急联系人换成
        紧急联系人设为
        紧急联系人怎么修改
        紧急联系人改成我妈妈，电话13900000000
        我要换紧急联系人
        更新紧急联系人
        紧急联系人换号码了
        填一下紧急联系人
        修改緊急聯絡人
        清除紧急联系人
      `,
      pl: `
        mój nowy adres to
        mój adres to
        mój adres zamieszkania to
        zmień mój adres na
        zaktualizuj moj adres na
        przeprowadziłem się na
        mieszkam teraz na
        nowy adres:
        mój nowy adres to ul. Polna 5, Kraków
        zmień adres na Długa 7 m. 2, Gdańsk
        przeprowadziłam się, gdzie zmienić adres
        przeprowadzilem sie
        chcę zmienić adres
        mam nowy adres
        zmiana adresu zamieszkania
        mój adres jest nieaktualny
        Proszę o aktualizację adresu domowego
        usuń mój adres
        mój kontakt alarmowy to
        zmień kontakt alarmowy na
        ustaw kontakt awaryjny na
        moja osoba do kontaktu to
        mój kontakt alarmowy to mąż Piotr, 500 100 200
        chcę zmienić osobę do kontaktu w nagłych wypadkach
        zaktualizuj kontakt alarmowy
        dopisz siostrę jako kontakt awaryjny
        zmiana kontaktu alarmowego
        jak dodac kontakt ice
        skasuj kontakt awaryjny
      `,
    },
  ],
};
