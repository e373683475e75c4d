import { anyOf } from '../text/patterns.js';
import type { Wording } from './wording.js';

const CHANGE = anyOf(
  '预订, 预定, 预约, 预留, 订, 提交, 递交, 取消, 撤销, 撤回, 退订, 发送, 发出, 发给, 发布, 批准, 审批, 通过, 保存, 创建',
  '添加, 新增, 更新, 修改, 更改, 改, 调整, 删除, 登记, 录入, 记下, 记录(?=[了好在到]|$), 申请, 报销, 安排, 办理, 办, 处理, 确认',
  '锁定, 保留, 释放, 驳回, 拒绝, 通知, 转交, 上报, 受理, 生成, 设置, 请假, 请(?=[好了]), 约(?=[好了]), 定(?=[好下]), 留(?=[好了])',
);
const FOR_YOU = '[为帮给替][您你]';
const GAP = '[^,.]{0,24}?';
const FINISHED = anyOf('搞定, 办妥, 办好, 弄好, 完成, 成功, 妥, 就绪');

function pattern(source: string): RegExp {
  return new RegExp(source);
}

export const CHINESE: Wording = {
  own: [
    pattern(
      `(?:我们?(?:已|刚)|已经?${FOR_YOU}|${FOR_YOU}已|刚刚|现已|已经?成功)(?!经?(?:${FOR_YOU})?(?:查|找|列|准备|整理|显示))${GAP}(?:${CHANGE}|完成)`,
    ),
    pattern(`(?:${FOR_YOU}|我)(?!们?(?:查|找|看|列|准备|整理))${GAP}${CHANGE}(?:好|了|完|妥|上了)`),
    pattern(`${CHANGE}(?:成功|好了|好啦|完毕|完成|妥了)|成功${CHANGE}|搞定|办妥`),
    pattern(
      `^(?:都|全部|一切|操作)?(?:已经?)?${FINISHED}[了啦]?$|^已经?${CHANGE}[了啦]?$|^已经?[将把]${GAP}${CHANGE}`,
    ),
    pattern('[是归][您你]的?了'),
  ],
  promised: [
    pattern(
      `(?:正在|这就|马上|立即|立刻|现在就|我将|我会|我来|我现在|即将)(?!${GAP}(?:查|看|找))${GAP}${CHANGE}`,
    ),
    pattern(`^我${FOR_YOU}${CHANGE}`),
  ],
  stated: [
    pattern(`已${GAP}(?:${CHANGE}|完成|生效|成功|就绪|加入|进入|送达|到账)(?!的)`),
    pattern(`${CHANGE}(?:了|好|上了|下来了)`),
    pattern(
      '(?:预订|确认|申请|报销)(?:编号|单号|号码?)|[等待正]待?在?(?:经理|主管|领导|财务)?审[批核]|祝[您你]?(?:假期|休假|会议)',
    ),
  ],
  foretold: [pattern(`(?:将|会被|稍后)${GAP}${CHANGE}|[将会]收到${GAP}(?:确认|邀请)`)],
  hedge: pattern(
    anyOf('没, 未, 不, 无法, 无, 是否, 如果, 若, 一旦, 可以, 需要, 想, (?<![申邀])请(?![了好假求]), 才'),
  ),
  question: pattern('[吗么呢]$|是否|要不要|需不需要|^请问'),
  condition: pattern(anyOf('如果, 若, 一旦, 确认后, 之后, 以后, 请确认, 点击, 告诉我, 请提供, 才')),
  idiom: new RegExp(anyOf('没问题, 不用担心, 别担心, 不客气, 请放心, 请注意, 请知悉, 无需担心'), 'g'),
};
