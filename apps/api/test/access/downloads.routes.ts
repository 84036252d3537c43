import { anyone, type Routes } from './route';

export const DOWNLOADS_ROUTES: Routes = {
  'GET /downloads/shipper.json': { answers: anyone() },
  'GET /downloads/shipper.tgz': { answers: anyone() },
};
