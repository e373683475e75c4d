import { messages } from './messages.js';
import { refuse } from './refusals.js';
import { Vocabulary } from './vocabulary.js';

export const categories = new Vocabulary(refuse.unknownCategory, {
  travel: {
    label: messages.travel(),
    en: 'transport, transportation, taxi, cab, uber, lyft, ride, fare, train, rail, flight, plane, airfare, airline, baggage, bus, tram, metro, subway, ferry, parking, toll, fuel, petrol, gas, car rental, rental car, car hire, visa fee, bolt, freenow, free now, didi, amtrak, eurostar, flixbus, ryanair, wizz air, easyjet, lufthansa, hertz, avis, sixt, scooter, diesel',
    zh: '差旅, 交通, 打车, 打的, 出租车, 的士, 网约车, 滴滴, 车费, 车票, 路费, 火车, 高铁, 动车, 机票, 飞机, 航班, 地铁, 公交, 大巴, 停车, 过路费, 高速费, 加油, 油费, 租车, 签证, 快车, 专车, 顺风车, 高德打车, 曹操出行, 12306, 国航, 东航, 南航, 共享单车, 哈啰, 中石化, 中石油',
    pl: 'podróż, przejazd, dojazd, taksówka, taksówek, taryfa, pociąg, pkp, bilet kolejowy, bilet lotniczy, lot, przelot, samolot, autobus, tramwaj, parking, autostrada, paliwo, benzyna, tankowanie, wynajem samochodu, wiza, taksa, taxówka, itaxi, intercity, pendolino, koleo, polregio, pks, ztm, mpk, jakdojade, orlen, hulajnoga',
  },
  meals: {
    label: messages.meals(),
    en: 'meal, food, breakfast, brunch, lunch, dinner, supper, restaurant, cafe, coffee, drinks, snack, sandwich, pizza, sushi, catering, takeaway, burger, kebab, bakery, canteen, pub, starbucks, costa coffee, mcdonalds, kfc, uber eats, ubereats, bolt food, deliveroo, doordash, grubhub',
    zh: '餐费, 用餐, 早餐, 午餐, 晚餐, 早饭, 午饭, 晚饭, 吃饭, 饭钱, 聚餐, 工作餐, 加班餐, 夜宵, 外卖, 餐厅, 宴请, 招待, 咖啡, 奶茶, 下午茶, 零食, 食堂, 火锅, 饭店, 星巴克, 瑞幸, 麦当劳, 肯德基, 海底捞, 饿了么, 美团外卖',
    pl: 'posiłek, jedzenie, wyżywienie, śniadanie, obiad, kolacja, restauracja, kawa, kawiarnia, napoje, przekąski, kanapka, poczęstunek, stołówka, piekarnia, pizzeria, pyszne.pl, glovo, wolt',
  },
  lodging: {
    label: messages.lodging(),
    en: 'hotel, accommodation, motel, hostel, airbnb, guesthouse, overnight stay, booking.com, hilton, marriott, hyatt, sheraton, radisson, novotel, ibis, holiday inn',
    zh: '酒店, 宾馆, 旅馆, 民宿, 房费, 如家, 汉庭, 全季, 亚朵, 希尔顿, 万豪',
    pl: 'nocleg, hotelu, zakwaterowanie, pensjonat, apartament',
  },
  supplies: {
    label: messages.supplies(),
    en: 'equipment, hardware, stationery, paper, pens, notebook, toner, printer, printing, postage, courier, keyboard, mouse, monitor, laptop, headset, headphones, webcam, cable, charger, phone charger, adapter, chair, staples, office depot, ikea, best buy, fedex, dhl',
    zh: '办公用品, 设备, 文具, 耗材, 打印, 墨盒, 快递, 邮费, 键盘, 鼠标, 显示器, 电脑, 耳机, 数据线, 充电器, 顺丰, 得力, 宜家',
    pl: 'materiały, artykuły biurowe, sprzęt, papier, długopis, tusz, drukarka, wydruk, kurier, przesyłka, klawiatura, mysz, myszka, słuchawki, kabel, ładowarka, krzesło, inpost, dpd, poczta, x-kom, media expert, mediamarkt, komputronik',
  },
  software: {
    label: messages.software(),
    en: 'licence, license, subscription, app, saas, hosting, domain, github, jetbrains, adobe, figma, microsoft 365, dropbox, aws, chatgpt',
    zh: '许可证, 订阅, 会员费, 云服务, 域名, 阿里云, 腾讯云, wps',
    pl: 'licencja, subskrypcja, aplikacja, domena',
  },
  training: {
    label: messages.training(),
    en: 'course, workshop, seminar, conference ticket, conference fee, certification, exam, tuition, textbook, udemy, coursera, pluralsight',
    zh: '课程, 学费, 研讨会, 会务费, 报名费, 考试, 认证, 图书, 书籍, 买书, 网课, 极客时间',
    pl: 'szkolenie, kurs, warsztaty, bilet na konferencję, opłata konferencyjna, certyfikat, egzamin, książka, podręcznik',
  },
  communications: {
    label: messages.communications(),
    en: 'phone, mobile, internet, broadband, wifi, roaming, sim card, data plan, esim, t-mobile, vodafone, verizon',
    zh: '通信, 话费, 电话费, 手机费, 网费, 宽带, 流量, 漫游, 中国移动, 中国联通, 中国电信',
    pl: 'telefon, abonament, karta sim, doładowanie',
  },
  other: { label: messages.other(), en: 'miscellaneous, misc', zh: '杂费', pl: 'pozostałe' },
});
