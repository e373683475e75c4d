/** Cards and refusals offer one another's tools, so the names are kept apart from the definitions. */
export const TOOLS = {
  submit: 'expenses_submit_claim',
  requestException: 'expenses_request_exception',
  mileage: 'expenses_claim_mileage',
  perDiem: 'expenses_claim_per_diem',
  readReceipt: 'expenses_read_receipt',
  list: 'expenses_list_claims',
  get: 'expenses_get_claim',
  read: 'expenses_read_claim',
  change: 'expenses_change_claim',
  withdraw: 'expenses_withdraw_claim',
  decide: 'expenses_decide_claim',
  return: 'expenses_return_claim',
  queue: 'expenses_list_queue',
  listStale: 'expenses_list_stale_claims',
  correctClaims: 'expenses_correct_claims',
  saveRate: 'expenses_save_rate',
  removeRate: 'expenses_remove_rate',
  createBatch: 'expenses_create_batch',
  listBatches: 'expenses_list_batches',
  getBatch: 'expenses_get_batch',
  payBatch: 'expenses_pay_batch',
  cancelBatch: 'expenses_cancel_batch',
  reopenBatch: 'expenses_reopen_batch',
  listHeld: 'expenses_list_held_claims',
  clearHeld: 'expenses_clear_held_claims',
} as const;

export const SERVER = 'expenses';
export const RECEIPT_DOWNLOAD = 'receipt';
export const RECEIPT_JPEG_DOWNLOAD = 'receipt_jpeg';
