import { messages } from './messages.js';
import { Vocabulary } from './vocabulary.js';

export const categories = new Vocabulary(
  { code: 'unknown_category', reason: messages.unknownCategory },
  {
    travel: {
      label: messages.travel(),
      en: 'transport, transportation, taxi, cab, uber, lyft, ride, fare, train, rail, flight, plane, airfare, airline, baggage, bus, tram, metro, subway, ferry, parking, toll, fuel, petrol, gas, car rental, rental car, car hire, visa fee',
      zh: '差旅, 交通, 打车, 打的, 出租车, 的士, 网约车, 滴滴, 车费, 车票, 路费, 火车, 高铁, 动车, 机票, 飞机, 航班, 地铁, 公交, 大巴, 停车, 过路费, 高速费, 加油, 油费, 租车, 签证',
      pl: 'podróż, przejazd, dojazd, taksówka, taksówek, taryfa, pociąg, pkp, bilet kolejowy, bilet lotniczy, lot, przelot, samolot, autobus, tramwaj, parking, autostrada, paliwo, benzyna, tankowanie, wynajem samochodu, wiza',
    },
    meals: {
      label: messages.meals(),
      en: 'meal, food, breakfast, brunch, lunch, dinner, supper, restaurant, cafe, coffee, drinks, snack, sandwich, pizza, sushi, catering, takeaway',
      zh: '餐费, 用餐, 早餐, 午餐, 晚餐, 早饭, 午饭, 晚饭, 吃饭, 饭钱, 聚餐, 工作餐, 加班餐, 夜宵, 外卖, 餐厅, 宴请, 招待, 咖啡, 奶茶, 下午茶, 零食',
      pl: 'posiłek, jedzenie, wyżywienie, śniadanie, obiad, kolacja, restauracja, kawa, kawiarnia, napoje, przekąski, kanapka, poczęstunek',
    },
    lodging: {
      label: messages.lodging(),
      en: 'hotel, accommodation, motel, hostel, airbnb, guesthouse, overnight stay',
      zh: '酒店, 宾馆, 旅馆, 民宿, 房费',
      pl: 'nocleg, hotelu, zakwaterowanie, pensjonat, apartament',
    },
    supplies: {
      label: messages.supplies(),
      en: 'equipment, hardware, stationery, paper, pens, notebook, toner, printer, printing, postage, courier, keyboard, mouse, monitor, laptop, headset, headphones, webcam, cable, charger, phone charger, adapter, chair',
      zh: '办公用品, 设备, 文具, 耗材, 打印, 墨盒, 快递, 邮费, 键盘, 鼠标, 显示器, 电脑, 耳机, 数据线, 充电器',
      pl: 'materiały, artykuły biurowe, sprzęt, papier, długopis, tusz, drukarka, wydruk, kurier, przesyłka, klawiatura, mysz, myszka, słuchawki, kabel, ładowarka, krzesło',
    },
    software: {
      label: messages.software(),
      en: 'licence, license, subscription, app, saas, hosting, domain',
      zh: '许可证, 订阅, 会员费, 云服务, 域名',
      pl: 'licencja, subskrypcja, aplikacja, domena',
    },
    training: {
      label: messages.training(),
      en: 'course, workshop, seminar, conference ticket, conference fee, certification, exam, tuition, textbook',
      zh: '课程, 学费, 研讨会, 会务费, 报名费, 考试, 认证, 图书, 书籍, 买书',
      pl: 'szkolenie, kurs, warsztaty, bilet na konferencję, opłata konferencyjna, certyfikat, egzamin, książka, podręcznik',
    },
    communications: {
      label: messages.communications(),
      en: 'phone, mobile, internet, broadband, wifi, roaming, sim card, data plan',
      zh: '通信, 话费, 电话费, 手机费, 网费, 宽带, 流量, 漫游',
      pl: 'telefon, abonament, karta sim, doładowanie',
    },
    other: { label: messages.other(), en: 'miscellaneous, misc', zh: '杂费', pl: 'pozostałe' },
  },
);
