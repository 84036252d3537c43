export { ChannelSettings as default } from '../../../../features/channels/channel-settings';
