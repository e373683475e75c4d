import type { ToolExamples } from '@atrium/mcp-kit';

/** A preferred name follows these. */
export const NAME_WORDS =
  `preferred name, nickname, display name, my name, call me, go by, be called, known as,
  常用名, 昵称, 花名, 英文名, 称呼, 叫我, 喊我, 称呼我,
  preferowane imię, preferowanego imienia, ksywka, ksywkę, pseudonim, mów mi, mówcie mi, mów do mnie, mówcie do mnie, nazywaj mnie`.split(
    /,\s+/,
  );

/** “Number” alone could be of an account or a room. */
export const PHONE_WORDS =
  `phone, phone number, phone no, telephone, mobile, cell, extension, my number, new number, contact number, work number, reach me,
  电话, 電話, 手机, 手機, 手机号, 分机, 分机号, 我的号码, 新号码, 换号,
  telefon, telefonu, numer tel, nr tel, komórka, komórki, komórkę, mój numer, nowy numer, numer kontaktowy, numer wewnętrzny`.split(
    /,\s+/,
  );

export const changeProfileExamples: ToolExamples = {
  examples: {
    en: [
      'My new phone number is +44 7700 900123',
      'Change my phone number',
      'Call me Em',
      'Set my preferred name to Sam',
      'Update my mobile number',
      'I go by Alex',
      'Remove my phone number from the directory',
      'My extension is 204',
    ],
    zh: [
      '我的新手机号是 138 0000 0000',
      '修改我的电话号码',
      '以后叫我阿明',
      '把我的常用名改成 Sam',
      '我换手机号了',
      '更新我的联系电话',
      '把我的电话从通讯录里删掉',
      '我的分机号是 204',
    ],
    pl: [
      'Mój nowy numer telefonu to +48 600 000 000',
      'Zmień mój numer telefonu',
      'Mów mi Ola',
      'Ustaw moje preferowane imię na Kuba',
      'Mam nowy numer komórki',
      'Zaktualizuj mój telefon',
      'Usuń mój numer telefonu z katalogu',
      'Mój numer wewnętrzny to 204',
    ],
  },
  phrases: [
    {
      en: `
        my new phone number is
        my phone number is
        my number is
        my new number is
        my mobile is
        change my phone number to
        update my phone to
        set my phone number to
        my phone number has changed to
        my cell is now
        new mobile number:
        you can reach me on
        please update my contact number to
        my work phone is now
        add my phone number
        my phone number is 555 0100
        change my mobile to 07700 900456
        update my number to +1 212 555 0142
        i have a new phone number
        i've changed my number
        i got a new mobile number, put it in my profile
        my phone number changed
        the directory has the wrong phone number for me
        fix my phone number
        how do i change my phone number
        i want to update my phone number
        edit my phone
        can you change my telephone number
        put my extension in the directory
        chnage my phone numbr
        delete my phone number
        take my mobile number off the directory
        hide my phone number
        my old number no longer works, the new number is 600 100 200
        please record my new cell number
        correct my contact number
        my preferred name is
        my preferred name is Kate
        call me Bob
        please call me Liz
        i go by Jo
        i prefer to be called Max
        i'd like to be known as Robin
        change my preferred name
        change my preferred name to Andy
        set my nickname to Dee
        my nickname is Mo
        update my display name
        change my display name to Chris
        everyone can call me Nat from now on
        add a preferred name
        remove my preferred name
        clear my nickname
        i want a different name shown in the directory
        just call me Tom
        set my prefered name
      `,
      zh: `
        我的新手机号是
        我的电话是
        我的手机号是
        把我的电话改成
        我的手机号换成
        电话改为
        更新我的手机号为
        我的新号码是
        我的联系电话是
        我的分机是
        我的手机号是13900000000
        电话改成 021 5555 0100
        手机号换了，新号码是13700000000
        我换号了
        我要改手机号
        帮我改一下电话
        通讯录里我的电话不对
        怎么修改我的手机号
        我的電話號碼改了
        登记一下我的新电话
        我换了新号码
        添加我的手机号
        更正我的联系电话
        删除我的手机号
        别在通讯录显示我的电话了
        清除我的电话
        改电话
        手机号变更
        我的常用名是
        叫我小鱼就好
        请叫我阿杰
        大家可以叫我Amy
        把我的昵称改成大伟
        我的英文名是Kevin
        我的花名是青山
        修改我的常用名
        我想改个昵称
        设置常用名
        英文名改成Lily
        以后喊我老周
        称呼我小林吧
        删掉我的常用名
        去掉我的昵称
        通讯录里加上我的英文名
      `,
      pl: `
        mój nowy numer telefonu to
        mój numer telefonu to
        moj numer to
        mój nowy numer to
        zmień mój numer telefonu na
        mój telefon to
        zaktualizuj mój telefon na
        ustaw moj numer telefonu na
        moja komórka to
        nowy numer telefonu:
        mój numer telefonu to 600 100 200
        zmień mi telefon na 500 200 300
        mam nowy numer 700 100 100
        zmieniłem numer telefonu
        zmienilam numer
        chcę zmienić numer telefonu
        w katalogu jest zły mój telefon
        popraw mój numer telefonu
        jak zmienić swój numer telefonu
        dopisz mój numer komórki
        zmiana numeru telefonu
        wpisz moj nowy telefon
        Proszę o aktualizację mojego numeru kontaktowego
        usuń mój telefon
        skasuj mój numer z katalogu
        ukryj moj numer telefonu
        zmien nr tel
        moje preferowane imię to
        moje preferowane imię to Kasia
        mów mi Tomek
        mówcie mi Gosia
        mow do mnie Ala
        nazywaj mnie Franek
        zmień moje preferowane imię
        zmień preferowane imię na Zosia
        moja ksywka to Miki
        ustaw mi pseudonim
        chcę mieć w katalogu inne imię
        dodaj preferowane imię
        usuń moje preferowane imię
        skasuj moją ksywkę
        od teraz mów mi Basia
      `,
    },
  ],
};
