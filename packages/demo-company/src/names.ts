import type { Localized } from '@atrium/contracts';

const words = (text: string): string[] => text.split(' ');

/** Every family name means "sample" or "made up", so that nobody takes a demo person for a real one. */
export const NAMES: Localized<{ given: string[]; family: string[] }> = {
  en: {
    given: words(
      'Ava Ben Cora Dev Elena Finn Grace Hugo Iris Jamal Kira Leo Maya Noah Olive Priya Quinn Rosa Sam Tess',
    ),
    family: words('Sample Mockford Testwell Fictman Placeholt Dummond'),
  },
  pl: {
    given: words(
      'Agata Bartosz Celina Damian Elżbieta Filip Grażyna Hubert Iga Jędrzej Kinga Łukasz Małgorzata Norbert Oliwia Paweł Renata Sławomir Urszula Wiktor',
    ),
    family: words('Przykład Próbka Makieta Wzorzec Szablon Atrapa'),
  },
  zh: {
    given: words('伟 芳 娜 敏 静 磊 洋 艳 勇 杰 娟 涛 明 超 霞 平 刚 婷 宇 欣'),
    family: words('示例 样本 测试 演示 虚构 模拟'),
  },
};

/** By given name. */
export const PREFERRED_NAMES: Record<string, string> = {
  Bartosz: 'Bartek',
  Elżbieta: 'Ela',
  Małgorzata: 'Gosia',
  Olive: 'Liv',
};
