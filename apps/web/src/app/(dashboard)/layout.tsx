export { Frame as default } from '../../frame/frame';
