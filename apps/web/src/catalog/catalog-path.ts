export const CATALOG_PATH = '/catalog';
