import type { ToolExamples } from '@atrium/mcp-kit';

export const addMilestoneExamples: ToolExamples = {
  phrases: [
    {
      en: `
        add a milestone to project Orion: beta on 5 may
        new milestone for the Lyra project called go-live
        create a project checkpoint for design freeze due friday
        put a security review milestone on my project
      `,
      zh: `
        给Orion项目加个里程碑：内测，11月15日
        项目里新增一个节点，月底完成验收
        Lyra加个milestone叫正式上线
        替我的專案新增里程碑
      `,
      pl: `
        dodaj kamień milowy do projektu Orion: beta 15 maja
        nowy milestone w moim projekcie, testy do konca czerwca
        dopisz etap odbiór końcowy do projektu
        załóż w projekcie punkt kontrolny na 1 października
      `,
    },
  ],
};
